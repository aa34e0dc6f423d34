"""How the history of entries and orders reads."""

from enum import unique

from chalicelib.history.deeds import Kind


@unique
class OfEntry(Kind):
    ENTERED_ONLINE = "Entered online"
    ADDED_BY_HAND = "Added by hand"
    IMPORTED = "Imported from {filename}"
    ADDED_FROM_RESULTS = "Added from {filename}"
    REGISTERED_BY_DIRECTOR = "Registered by a director"
    THOUGH_NOT_ELIGIBLE = ", though not eligible for the section"
    BEYOND_CAPACITY = ", beyond the section's capacity"
    OFFERED_SEAT = "Offered a seat"
    ACCEPTED_SEAT = "Accepted, with nothing to pay by card"
    OFFER_ENDED = "Offer of a seat {status}"
    CHECKOUT_ENDED = "Checkout {status}"
    SEATED_LATE = "Seated after a late payment"
    MOVED = "Moved from {left} to {joined}"
    CHANGED = "Changed: {fields}"
    ASKED_TO_MOVE = "Asked to change section"
    ASKED_FOR_ROUNDS = "Asked for more rounds"
    CHECKED_IN = "Checked in"
    CHECK_IN_UNDONE = "Check-in undone"
    ABSENT_AT_CLOSING = "A no-show when check-in closed"
    BACK_AT_REOPENING = "Registered again when check-in reopened"
    NO_SHOW = "Marked as a no-show"
    WITHDRAWN = "Withdrawn"
    DELETED = "Deleted"
    WITHDREW = "Withdrew through their link"
    WITHDRAWN_TO_RE_ENTER = "Withdrawn, to re-enter"
    RE_ENTERED = "Re-entered"
    VERIFIED = "Checked with {sources}"
    SHARES_FIDE_ID = "Another entry in this section has the same FIDE ID"
    ERASED = "The player’s details were erased"
    SEPARATED = "Separated from another player’s entries"
    UNJOINED = "Given back to its player when a merge was undone"
    RELINKED = "Moved to another player when its ID was corrected"
    WITHDRAWN_ON_ERASURE = "Withdrawn when the player was erased"
    JOINED = "Joined to the player’s other entries"
    AWAITED_AGAIN = "Expected at check-in for round {round}"
