"""Taking one entry out of the order that holds it, before something else is done to it."""

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.registrations import store
from chalicelib.registrations.models import Entry, OrderStatus
from chalicelib.registrations.orders.order_endings import completing, ending, fulfilling
from chalicelib.registrations.orders.settle import stop_payment


def detaching(ctx: Context, entry: Entry) -> list[Action]:
    """Stops the payment under way. Anyone else in the order keeps their hold, and is asked
    to agree the new total. The caller saves the entry as `unheld`."""
    if not entry.held_by:
        return []
    order = stop_payment(ctx, store.get_order(ctx.table, entry.held_by))
    if not order.is_held:
        raise Stale  # it had just been paid
    rest = order.but(lines=[line for line in order.lines if line.entry_id != entry.id])
    if not rest.lines:
        return ending(order, OrderStatus.CANCELLED)
    if not (rest.total or rest.awaits):
        return completing(ctx, rest, fulfilling(ctx, rest))
    return [store.save_order(rest.revised()), store.list_hold(rest)]
