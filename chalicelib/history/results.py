"""How the history of results reads."""

from enum import unique

from chalicelib.history.deeds import Kind


@unique
class OfResults(Kind):
    CHANGED_SCORING = "Changed the tiebreaks and team scoring"
    COMPLETED = "Completed"
    REOPENED = "Reopened"
    RECALCULATED = "{section}: recalculated the standings"
    IMPORTED = "{section}: imported {filename}"
    TYPED_ROUND = "{section}: typed round {round}"
    TYPED_PLACES = "{section}: typed the final places"
    PAIRED_QUADS = "{section}: paired quads"
    PAIRED_ROUND_ROBIN = "{section}: paired a round robin"
    CLEARED = "{section}: cleared the results"
    SET_LINE_UPS = "{section}: set the teams' lineups"
    SUBSTITUTED = "{section}: made a substitution from round {round}"
    UNDID_SUBSTITUTION = "{section}: undid a substitution from round {round}"
    PUBLISHED = "{section}: published round {round}"
    CORRECTED_PAIRINGS = "{section}: corrected the pairings of round {round}"
    CHANGED_PAST_BYES = "{section}: changed the byes of player {start}"
    WITHDREW_LINE = "{section}: withdrew player {start} from round {round}"
    RETURNED_LINE = "{section}: brought back player {start}"
    TOOK_BACK = "{section}: took back round {round}"


@unique
class OfBoard(Kind):
    SCORED = "{section}: round {round}, board {board}: {result}"
    DISAGREED = "{section}: round {round}, board {board}: gave a different result, {result}"
    KEPT = "{section}: round {round}, board {board}: kept {result}"
