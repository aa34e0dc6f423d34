"""Taking an order: seats, entries and guards commit together or not at all."""

from contextlib import suppress

from chalicelib.clubs.manage import show_club
from chalicelib.core.errors import Conflict, IdempotencyMismatch, Problem
from chalicelib.core.ids import new_id
from chalicelib.core.telemetry import count
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.registrations import guards, store
from chalicelib.registrations.activity import note
from chalicelib.registrations.checkout import open_checkout
from chalicelib.registrations.commands import PlaceOrder
from chalicelib.registrations.drafting import Draft, draft_order, request_hash, seats_of
from chalicelib.registrations.models import Order, OrderStatus
from chalicelib.registrations.outcomes import announce, ending_hold
from chalicelib.registrations.seating import all_fit, make_room, moving_seats
from chalicelib.registrations.settle import stop_payment
from chalicelib.registrations.takeover import hold_to_take_over
from chalicelib.tournaments.models import Seats, Tournament
from chalicelib.tournaments.store import get_with_seats


def place_order(
    ctx: Context, tournament_id: str, command: PlaceOrder, request_key: str | None = None
) -> Order:
    """Repeating a request under its key gives the same order, as it stands now."""
    payer = ctx.actor.id if ctx.actor else ""
    order_id = ctx.sign("order-id", tournament_id, payer, request_key) if request_key else new_id()
    try:
        order = _seat(ctx, tournament_id, command, order_id)
        count("OrdersPlaced")
    except Problem:
        earlier = store.find_order(ctx.table, order_id) if request_key else None
        if not earlier:
            raise
        if earlier.request_hash != request_hash(command):
            raise IdempotencyMismatch from None
        order = earlier
    return open_checkout(ctx, order.id) if order.is_held else order


@rereading
def _seat(ctx: Context, tournament_id: str, command: PlaceOrder, order_id: str) -> Order:
    tournament, seats = get_with_seats(ctx.table, tournament_id)
    if not tournament.takes_entries_at(ctx.now()):
        raise Conflict("registration_closed", "Registration for this tournament has closed.")
    payer = ctx.actor.id if ctx.actor else None
    draft = draft_order(tournament, command, order_id=order_id, payer=payer, now=ctx.now())
    if draft.order.total:
        show_club(ctx, tournament.club_id).account_to_charge()  # hold no seat that cannot be paid

    # Nearly every order is a newcomer's in a section with room, and needs no more reading.
    wanted = seats_of(draft.order)
    if all_fit(seats, wanted):
        with suppress(Stale):
            ctx.table.commit(
                *_recording(ctx, draft),
                *guards.claim_unseen(draft.entries),
                *moving_seats(tournament.id, seats, wanted),
            )
            return draft.order
    return _seat_among_others(ctx, tournament, seats, draft)


def _seat_among_others(
    ctx: Context, tournament: Tournament, seats: dict[str, Seats], draft: Draft
) -> Order:
    claim = guards.claim(ctx, draft.entries)
    if store.find_order(ctx.table, draft.order.id):
        raise Conflict("already_registered", "This order has already been placed.")
    earlier = hold_to_take_over(ctx, draft.order, claim.clashes)
    change = seats_of(draft.order)
    if earlier:
        change.subtract(seats_of(earlier))
    # Room comes first: a takeover that is refused must leave the earlier payment as it was.
    if not all_fit(seats, change):
        seats = make_room(ctx, tournament.id, change)
    replacing: list[Action] = []
    if earlier:
        earlier = stop_payment(ctx, earlier)
        if not earlier.is_held:
            raise Stale  # it had just been paid
        replacing = ending_hold(ctx, earlier, OrderStatus.REPLACED)
        draft = draft.taking_over(earlier)
    ctx.table.commit(
        *_recording(ctx, draft),
        *claim.actions,
        *replacing,
        *moving_seats(tournament.id, seats, change),
    )
    return draft.order


def _recording(ctx: Context, draft: Draft) -> list[Action]:
    order = draft.order
    return [
        store.save_order(order),
        *map(store.save_entry, draft.entries),
        note(ctx, order, "Entered online"),
        store.list_hold(order) if order.is_held else announce(ctx, order),
    ]
