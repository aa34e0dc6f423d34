"""A director puts many players on the list in one transaction."""

from collections.abc import Sequence

from chalicelib.core.errors import Conflict
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.history.deeds import Deed
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.registrations import entry_checks
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import EntriesRegistered
from chalicelib.registrations.models import Entry
from chalicelib.registrations.orders.room import make_room
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.seats.seat_counts import Move, Room, demand_of, making
from chalicelib.tournaments.admission import Cancelled, StillADraft


def admitting_many(
    ctx: Context, room: Room, entries: Sequence[Entry], how: Deed, *, confirm: bool
) -> list[Action]:
    """The writes for all of them, eligible or not. It refuses them all if a section is full or one
    has a seat already; `admitting` then says which, and can go beyond a limit."""
    tournament = room.tournament
    if tournament.cancelled:
        raise Cancelled
    if tournament.draft:
        raise StillADraft
    claim = one_seat_each.claim(ctx, entries)
    if claim.clashes or len({each.key for each in claim.actions}) < len(claim.actions):
        raise Conflict("already_registered", "One of these players is already registered.")
    moves = [Move(None, entry) for entry in entries]
    actions = [*making(ctx, moves, make_room(ctx, room, demand_of(moves))), *claim.actions]
    for entry in entries:
        is_let_in = any(entry_checks.ineligible(tournament, entry, None))
        actions.append(
            note(ctx, entry, how.then(OfEntry.THOUGH_NOT_ELIGIBLE()) if is_let_in else how)
        )
    # A confirmation lists every entry of its job.
    for group in [[entry] for entry in entries] if confirm else [entries]:
        job = EntriesRegistered(
            tournament_id=tournament.id,
            entry_ids=[entry.id for entry in group],
            confirm_to=group[0].email if confirm else None,
        )
        actions.append(post_job(ctx, job))
    return actions
