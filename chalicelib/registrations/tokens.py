"""A guest has no account, so a signed token is their key to their order."""

from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context


def order_token(ctx: Context, order_id: str) -> str:
    return ctx.sign("order", order_id)


def order_path(ctx: Context, order_id: str) -> str:
    return f"/orders/{order_id}?token={order_token(ctx, order_id)}"


def order_url(ctx: Context, order_id: str) -> str:
    return ctx.url(order_path(ctx, order_id))


def require_order_token(ctx: Context, order_id: str, token: str | None) -> None:
    if not ctx.is_signed(token, "order", order_id):
        raise NotFound("order")
