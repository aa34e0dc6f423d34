from chalicelib.gateways.context import Context
from chalicelib.payments import checkout
from chalicelib.registrations.models import Order
from chalicelib.registrations.orders.seller import ENTRIES


def open_checkout(ctx: Context, order_id: str) -> Order:
    return checkout.open_checkout(ctx, ENTRIES, order_id)
