"""The one `settle`, in `payments/`, applied to orders of entries."""

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.payments import settle as payments
from chalicelib.registrations import store
from chalicelib.registrations.models import Order, OrderStatus
from chalicelib.registrations.orders.long_orders import finish_ending
from chalicelib.registrations.orders.order_endings import releasing
from chalicelib.registrations.orders.seller import ENTRIES


def settle(ctx: Context, order_id: str) -> Order:
    return finish_ending(ctx, payments.settle(ctx, ENTRIES, order_id))


def stop_payment(ctx: Context, order: Order) -> Order:
    return finish_ending(ctx, payments.stop_payment(ctx, ENTRIES, order))


def settle_lapsed_holds_of(ctx: Context, tournament_id: str) -> None:
    holds = store.lapsed_holds(ctx.table, tournament_id, ctx.now())
    payments.settle_each(ctx, ENTRIES, (hold.order_id for hold in holds))


@rereading
def cancel_hold(ctx: Context, order_id: str, *also: Action) -> Order:
    """Gives up the seats, unless they turn out to have been paid for."""
    order = stop_payment(ctx, store.get_order(ctx.table, order_id))
    if not order.is_held:
        return order
    ending = [*releasing(ctx, order, OrderStatus.CANCELLED), *also]
    return finish_ending(ctx, payments.commit_order(ctx, order, ending))
