from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.core.money import Currency
from chalicelib.gateways.context import Context
from chalicelib.players.models import Title
from chalicelib.registrations import store
from chalicelib.registrations.models import AttemptState, Entry, EntryStatus, Order, OrderStatus
from chalicelib.registrations.tokens import order_token, order_url


class PublicEntry(View):
    """All that anyone but a director may know of a player."""

    name: str
    title: Title | None
    rating: int | None
    section_id: str

    @classmethod
    def of(cls, entry: Entry) -> Self:
        player = entry.player
        return cls.showing(entry, player, name=str(player.name), rating=player.listed_rating)


class EntryView(View):
    """For directors."""

    id: str
    name: str
    family_name: str
    section_id: str
    status: EntryStatus
    email: str | None
    amount_paid: str
    payment_type: str | None
    over_capacity: bool
    title: Title | None
    uscf_id: str | None
    uscf_rating: int | None
    fide_id: str | None
    fide_rating: int | None
    nwsrs_id: str | None
    nwsrs_rating: int | None
    rating: int | None
    team: str | None
    grade: str | None
    phone: str | None
    chesscom_username: str | None
    notes: str | None
    player_id: str | None
    created_at: datetime
    version: int

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls.showing(
            entry,
            entry.player,
            name=str(entry.player.name),
            family_name=entry.player.name.family,
            amount_paid=entry.amount_paid.decimal,
        )


class ActivityView(View):
    what: str
    by: str | None
    at: datetime


class OrderedEntry(View):
    id: str
    name: str
    section_id: str
    status: EntryStatus
    price: str


class OrderView(View):
    """For the payer."""

    id: str
    token: str = Field(description="Send it as the bearer token, or as ?token=, to see the order.")
    url: str = Field(description="The order's page.")
    number: str = Field(description="The confirmation number.")
    tournament_id: str
    email: str
    status: OrderStatus
    total: str
    currency: Currency
    held_until: datetime | None
    checkout_url: str | None = Field(description="Where to pay, while the order can be paid.")
    entries: list[OrderedEntry]

    @classmethod
    def of(cls, ctx: Context, order: Order) -> Self:
        attempt = order.attempt_in(AttemptState.OPEN)
        return cls.showing(
            order,
            token=order_token(ctx, order.id),
            url=order_url(ctx, order.id),
            number=confirmation_number(order.id),
            total=order.total.decimal,
            held_until=order.held_until if order.is_held else None,
            checkout_url=attempt.url if attempt and not order.has_lapsed(ctx.now()) else None,
            entries=[
                OrderedEntry.showing(
                    entry, name=str(entry.player.name), price=order.shares[entry.id].decimal
                )
                for entry in store.entries_of(ctx.table, order)
            ],
        )


def confirmation_number(order_or_entry_id: str) -> str:
    tail = order_or_entry_id[-8:].upper()
    return f"{tail[:4]}-{tail[4:]}"
