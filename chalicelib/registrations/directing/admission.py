"""A director's say: whatever the deadline, and past a section's limits if they ask for that."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalicelib.core.errors import Invalid
from chalicelib.core.models import find
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.history.deeds import Deed
from chalicelib.history.entries import OfEntry
from chalicelib.registrations import entry_checks
from chalicelib.registrations.commands import Overrides
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.orders.room import SectionFull, make_room
from chalicelib.registrations.orders.settle import settle
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.seats.seat_counts import Move, Room, demand_of, making
from chalicelib.tournaments.admission import Cancelled, StillADraft
from chalicelib.tournaments.models import PaymentOption, Tournament


@dataclass(frozen=True)
class Admission:
    entry: Entry
    actions: list[Action]


def admitting(
    ctx: Context,
    room: Room,
    move: Move,
    allowed: Overrides,
    how: Deed,
    leaving: Sequence[Move] = (),
) -> Admission:
    """The writes for a move that may need a seat. The caller has authorised it, and commits."""
    if room.tournament.draft:
        raise StillADraft
    was_registered = move.before is not None and move.before.status is EntryStatus.REGISTERED
    if (
        room.tournament.cancelled
        and move.after.status is EntryStatus.REGISTERED
        and not was_registered
    ):
        raise Cancelled
    if broken := list(entry_checks.ineligible(room.tournament, move.after, move.before)):
        if not allowed.override_eligibility:
            entry_checks.refuse(broken)
        how = how.then(OfEntry.THOUGH_NOT_ELIGIBLE())
    claiming = _claiming(ctx, move.after, {each.after.id for each in leaving})
    try:
        seating = making(ctx, [*leaving, move], make_room(ctx, room, demand_of([*leaving, move])))
    except SectionFull:
        if not allowed.exceed_capacity:
            raise
        move = Move(move.before, move.after.but(over_capacity=True))
        seating, how = making(ctx, [*leaving, move]), how.then(OfEntry.BEYOND_CAPACITY())
    return Admission(move.after, [*seating, *claiming, note(ctx, move.after, how)])


def _claiming(ctx: Context, entry: Entry, leaving_ids: set[str]) -> list[Action]:
    if not entry.is_active:
        return []
    claim = one_seat_each.claim(ctx, [entry])
    for clash in claim.clashes:
        if clash.seated.id not in leaving_ids:
            if clash.seated.held_by and not settle(ctx, clash.seated.held_by).is_held:
                raise Stale
            raise clash.refusal("name")
    return claim.actions


def any_option(tournament: Tournament, option_id: str | None) -> PaymentOption | None:
    """A director may give any of the tournament's fees, in or out of its window."""
    option = find(tournament.payment_options, option_id)
    if option_id and not option:
        raise Invalid.at("payment_option_id", "unknown_option", "Choose one of the entry fees.")
    return option
