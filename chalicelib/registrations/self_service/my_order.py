"""What whoever has an order's token can do with it."""

from contextlib import suppress

from chalicelib.core.errors import Busy
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.registrations import store
from chalicelib.registrations.balance import Balance, balance_of_all
from chalicelib.registrations.billing import PriceChanged
from chalicelib.registrations.commands import Paying
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry, Order
from chalicelib.registrations.orders.checkout import open_checkout
from chalicelib.registrations.orders.order_endings import completing, fulfilling
from chalicelib.registrations.orders.reprice import reprice
from chalicelib.registrations.orders.settle import cancel_hold, settle
from chalicelib.registrations.self_service.my_entry import MyEntry
from chalicelib.registrations.tokens import require_order_token
from chalicelib.tournaments.models import Tournament


def show_order(ctx: Context, order_id: str, token: str | None) -> Order:
    """The payer often comes back before the webhook does, so ask Stripe."""
    require_order_token(ctx, order_id, token)
    with suppress(Busy):
        return settle(ctx, order_id)
    return store.get_order(ctx.table, order_id)


def entries_in(ctx: Context, order: Order) -> list[Entry]:
    return store.everyone_in(ctx.table, order)


def balance_of_order(tournament: Tournament, order: Order, entries: list[Entry]) -> Balance:
    """Its entries' as they stand today, with whatever was paid or refunded since."""
    return balance_of_all(tournament, [each for each in entries if each.id in order.shares])


def listed_entries(ctx: Context, tournament: Tournament, order: Order) -> list[MyEntry]:
    entries = store.everyone_in(ctx.table, order)
    return [MyEntry(tournament, each, ctx.now()) for each in entries if each.status.is_listed]


def resume_payment(ctx: Context, order_id: str, token: str | None, command: Paying) -> Order:
    """Also accepts an offer from the waitlist. With nothing to pay, the order is complete."""
    _agree(ctx, show_order(ctx, order_id, token).id, command)
    return open_checkout(ctx, order_id)


@rereading
def _agree(ctx: Context, order_id: str, command: Paying) -> None:
    order = reprice(ctx, order_id)
    if not order.is_held or order.awaits or order.has_lapsed(ctx.now()):
        return
    seen = order.agreed_total
    if command.expected_total is not None:
        seen = Money.typed(command.expected_total, order.currency, field="expected_total")
    if seen != order.total:
        raise PriceChanged(seen, order.total)
    if not order.total:
        accepted = note(ctx, order, OfEntry.ACCEPTED_SEAT())
        ctx.table.commit(*completing(ctx, order, fulfilling(ctx, order)), accepted)
    elif seen != order.agreed_total:
        ctx.table.commit(store.save_order(order.revised(agreed_total=seen)))


def cancel_order(ctx: Context, order_id: str, token: str | None) -> Order:
    """Also declines an offer from the waitlist."""
    require_order_token(ctx, order_id, token)
    return cancel_hold(ctx, order_id)
