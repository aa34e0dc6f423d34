"""Withdrawing a player frees their seat. What they paid stays on record, and is not refunded."""

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.registrations import store
from chalicelib.registrations.activity import note
from chalicelib.registrations.models import AttemptState, Entry, EntryStatus, OrderStatus
from chalicelib.registrations.outcomes import registering
from chalicelib.registrations.settle import stop_payment
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.store import count_seats


@rereading
def withdraw_entry(ctx: Context, tournament_id: str, entry_id: str) -> Entry:
    directed(ctx, tournament_id)
    entry = store.get_entry(ctx.table, tournament_id, entry_id)
    if not entry.has_seat:
        return entry
    leaving = _leaving_order(ctx, entry.held_by, entry) if entry.held_by else []
    entry = entry.revised(status=EntryStatus.WITHDRAWN)
    ctx.table.commit(
        store.save_entry(entry),
        count_seats(tournament_id, entry.section_id, -1),
        note(ctx, entry, "Withdrawn"),
        *leaving,
    )
    return entry


def _leaving_order(ctx: Context, order_id: str, entry: Entry) -> list[Action]:
    """Stops the payment under way. Anyone else in the order keeps their hold."""
    order = stop_payment(ctx, store.get_order(ctx.table, order_id))
    if not order.is_held:
        raise Stale
    if unsent := order.attempt_in(AttemptState.NEW):
        order = order.with_attempt(unsent.but(state=AttemptState.CLOSED))
    rest = order.but(lines=[line for line in order.lines if line.entry_id != entry.id])
    if not rest.lines:
        cancelled = order.revised(status=OrderStatus.CANCELLED)
        return [store.save_order(cancelled), store.unlist_hold(order)]
    if not rest.total:
        return registering(ctx, rest, rest.shares)
    return [store.save_order(rest.revised()), store.list_hold(rest)]
