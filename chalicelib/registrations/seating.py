"""Whether there is room, and the writes that take or give back seats."""

from collections import Counter
from collections.abc import Mapping

from chalicelib.core.errors import Busy, Conflict
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.retries import out_of_patience
from chalicelib.gateways.table import Stale
from chalicelib.registrations import store
from chalicelib.registrations.settle import settle
from chalicelib.tournaments.models import MOST_ENTRIES, Seats
from chalicelib.tournaments.store import count_seats, get_with_seats, take_seats

Change = Mapping[str, int]  # seats wanted, or given back, by section id


class SectionFull(Conflict):
    def __init__(self, section_name: str, seats: Seats) -> None:
        left = "1 seat" if seats.left == 1 else f"{seats.left} seats"
        state = f"has only {left} left" if seats.left else "is full"
        super().__init__("section_full", f"{section_name} {state}.")


def all_fit(seats: Mapping[str, Seats], change: Change) -> bool:
    check_entry_limit(seats, sum(change.values()))
    return not _shortfall(seats, change)


def check_entry_limit(seats: Mapping[str, Seats], more: int) -> None:
    if more > 0 and sum(each.taken for each in seats.values()) + more > MOST_ENTRIES:
        raise Conflict("limit_reached", f"A tournament has at most {MOST_ENTRIES:,} entries.")


def _shortfall(seats: Mapping[str, Seats], change: Change) -> Counter[str]:
    if change.keys() - seats.keys():
        raise Stale  # a section has just been removed
    return +Counter({section: seats[section].short_of(n) for section, n in change.items()})


def make_room(ctx: Context, tournament_id: str, change: Change) -> dict[str, Seats]:
    """Settles lapsed holds until the change fits. "Full" is said only when it is certain."""
    # Holds are read first: one freed after this still shows, either here or in the seats.
    lapsed = list(store.lapsed_holds(ctx.table, tournament_id, ctx.now()))
    tournament, seats = get_with_seats(ctx.table, tournament_id)
    undecided: Busy | None = None
    for hold in lapsed:
        if _shortfall(seats, change).keys().isdisjoint(hold.section_ids):
            continue
        try:
            settle(ctx, hold.order_id)
        except Busy as error:
            undecided = error
            if out_of_patience():
                break
        tournament, seats = get_with_seats(ctx.table, tournament_id)
    for section_id in _shortfall(seats, change):
        raise undecided or SectionFull(tournament.section_name(section_id), seats[section_id])
    return seats


def moving_seats(tournament_id: str, seats: Mapping[str, Seats], change: Change) -> list[Action]:
    return [
        take_seats(tournament_id, seats[section_id], by)
        if by > 0
        else count_seats(tournament_id, section_id, by)
        for section_id, by in change.items()
        if by
    ]
