"""What whoever has an order's token can do with it."""

from contextlib import suppress

from chalicelib.core.errors import Busy
from chalicelib.gateways.context import Context
from chalicelib.registrations import store
from chalicelib.registrations.checkout import open_checkout
from chalicelib.registrations.models import Order
from chalicelib.registrations.settle import cancel_hold, settle
from chalicelib.registrations.tokens import require_order_token


def show_order(ctx: Context, order_id: str, token: str | None) -> Order:
    """The payer often comes back before the webhook does, so ask Stripe."""
    require_order_token(ctx, order_id, token)
    with suppress(Busy):
        return settle(ctx, order_id)
    return store.get_order(ctx.table, order_id)


def resume_payment(ctx: Context, order_id: str, token: str | None) -> Order:
    return open_checkout(ctx, show_order(ctx, order_id, token).id)


def cancel_order(ctx: Context, order_id: str, token: str | None) -> Order:
    require_order_token(ctx, order_id, token)
    return cancel_hold(ctx, order_id)
