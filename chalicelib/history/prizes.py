"""How the history of prizes reads."""

from enum import unique

from chalicelib.history.deeds import Kind


@unique
class OfPrizes(Kind):
    ADDED_CATEGORY = "Added the category {name}"
    CHANGED_CATEGORY = "Changed the category {name}"
    REMOVED_CATEGORY = "Removed the category {name}"
    ASSIGNED = "Put {added} into {name} and took {removed} out"
    ADDED_LIST = "Added the list {name}"
    CHANGED_LIST = "Changed the list {name}"
    COPIED_LISTS = "Gave every section the lists of {name}"
    MOVED_LIST = "Moved the list {name}"
    REMOVED_LIST = "Removed the list {name}"
    CHANGED_RULES = "Changed the rules"
    EXCLUDED = "Excluded from prizes"
    READMITTED = "Eligible for prizes again"
    PAID_OUT = "Prize of {amount} {status}"
    UNDID_PAYOUT = "Prize of {amount} no longer marked {status}"
    RESTORED_PAYOUT = "Prize of {amount} recorded again"
