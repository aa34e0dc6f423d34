"""How the history of a coach's entries reads."""

from enum import unique

from chalicelib.history.deeds import Kind


@unique
class OfTeam(Kind):
    ENTERED = "Entered on a coach’s list"
    APPROVED = "The coach’s list was approved"
    WITHDRAWN = "Withdrawn by their coach"
    SWAPPED = "Took this entry over from another of the coach’s players"
