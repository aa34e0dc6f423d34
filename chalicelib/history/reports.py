"""How the history of rating reports reads."""

from enum import unique

from chalicelib.history.deeds import Kind


@unique
class OfReports(Kind):
    RECORDED = "Recorded the {body} report as event {event}"
    FORGOT = "Took away the event ID of the {body} report"
    ADDED_GAME = "{section}: added an extra rated game"
    REMOVED_GAME = "{section}: removed an extra rated game"
