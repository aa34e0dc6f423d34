"""A guest has no account, so a signed token is their key to their order and to each entry."""

from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context
from chalicelib.registrations.models import Entry


def order_token(ctx: Context, order_id: str) -> str:
    return ctx.sign("order", order_id)


def order_path(ctx: Context, order_id: str) -> str:
    return f"/orders/{order_id}?token={order_token(ctx, order_id)}"


def order_url(ctx: Context, order_id: str) -> str:
    return ctx.url(order_path(ctx, order_id))


def require_order_token(ctx: Context, order_id: str, token: str | None) -> None:
    if not ctx.is_signed(token, "order", order_id):
        raise NotFound("order")


def entry_token(ctx: Context, entry_id: str) -> str:
    return ctx.sign("entry", entry_id)


def entry_path(ctx: Context, entry: Entry, page: str = "") -> str:
    return entry_path_at(ctx, entry.tournament_id, entry.id, page)


def entry_path_at(ctx: Context, tournament_id: str, entry_id: str, page: str = "") -> str:
    token = entry_token(ctx, entry_id)
    return f"/tournaments/{tournament_id}/my-entries/{entry_id}{page}?token={token}"


def entry_url(ctx: Context, entry: Entry, page: str = "") -> str:
    return ctx.url(entry_path(ctx, entry, page))


def family_id_of(ctx: Context, entry: Entry) -> str:
    """The same for a tournament's entries that have one address, which it does not give away."""
    return ctx.sign("family-id", entry.tournament_id, entry.email or "")[:20]


def family_path(ctx: Context, entry: Entry) -> str:
    """Only for someone who has shown that the address is theirs: it leads to all its entries."""
    family_id = family_id_of(ctx, entry)
    token = ctx.sign("family", entry.tournament_id, family_id)
    return f"/tournaments/{entry.tournament_id}/families/{family_id}?token={token}"
