"""How the history of seasons reads."""

from enum import unique

from chalicelib.history.deeds import Kind


@unique
class OfSeason(Kind):
    ADDED_FIELD = "Added the field {name}"
    EDITED_FIELD = "Edited the field {name}"
    REMOVED_FIELD = "Removed the field {name}"
    ADDED_CATEGORY = "Added the category {name}"
    EDITED_CATEGORY = "Edited the category {name}"
    REMOVED_CATEGORY = "Removed the category {name}"
    PICKED_PLAYERS = "Picked the players of {name}"
    ADDED_RULE = "Added the rule {name}: {terms}"
    EDITED_RULE = "Edited the rule {name}: {terms}"
    MOVED_RULE = "Moved the rule {name} {direction}"
    REMOVED_RULE = "Removed the rule {name}"
    SAVED_BONUSES = "Saved the bonuses of {name}"
    LINKED = "Linked {name}"
    LINKED_SERIES = "Linked the series {name}"
    UNLINKED = "Unlinked {name}"
    STOPPED_FOLLOWING_SERIES = "Stopped following a series"
    CREATED_SEASON = "Created the season"
    EDITED_SETTINGS = "Edited the settings"
    CLOSED_SEASON = "Closed the season"
    REOPENED_SEASON = "Reopened the season"
    COPIED = "Copied from {name}"
    ADDED_PRIZE_LIST = "Added the prize list {name}"
    EDITED_PRIZE_LIST = "Edited the prize list {name}"
    MOVED_PRIZE_LIST = "Moved the prize list {name} {direction}"
    REMOVED_PRIZE_LIST = "Removed the prize list {name}"
    RECOMPUTED_COMPLETED_EVENTS = "Recomputed the completed events"
    KEPT_COMPLETED_EVENTS = "Kept the completed events"
    ADDED_OUTSIDE_BONUS = "Added a bonus outside tournaments"
    CORRECTED_OUTSIDE_BONUS = "Corrected a bonus outside tournaments"
    REMOVED_OUTSIDE_BONUS = "Removed a bonus outside tournaments"
    SWITCHED = "switched {name} {state}"
