"""What an order would cost, before anything is held."""

from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.promos.manage import usable_code
from chalicelib.registrations.billing import line_for
from chalicelib.registrations.commands import AskPrice
from chalicelib.registrations.models import Entry
from chalicelib.registrations.orders.draft_order import chosen_entries
from chalicelib.registrations.orders.room import make_room
from chalicelib.registrations.seats.seat_counts import Demand, Move, Room, demand_of
from chalicelib.tournaments.admission import why_turned_away
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_with_seats


class Quote(View):
    currency: Currency
    list_price: str
    discount: str
    at_venue: str = Field(description="To be paid on the day.")
    total: str = Field(description="To be paid by card now. Send it as `expected_total`.")

    @classmethod
    def of(cls, tournament: Tournament, entries: list[Entry]) -> Self:
        currency = tournament.currency
        price = Money.total((entry.price or entry.nothing for entry in entries), currency)
        discount = Money.total((entry.discount for entry in entries), currency)
        total = Money.total((line_for(tournament, entry).price for entry in entries), currency)
        return cls(
            currency=currency,
            list_price=price.decimal,
            discount=discount.decimal,
            at_venue=(price - discount - total).decimal,
            total=total.decimal,
        )


def room_for_caller(ctx: Context, tournament_id: str, promo_code: str | None) -> Room:
    tournament, seats = get_with_seats(ctx.table, tournament_id)
    if refusal := why_turned_away(ctx, tournament):
        raise refusal
    return Room(
        tournament, seats, usable_code(ctx, tournament_id, promo_code) if promo_code else None
    )


@rereading
def quote(ctx: Context, tournament_id: str, command: AskPrice, *, count_uses: bool = True) -> Quote:
    """The form does not `count_uses`: whoever comes back to their own hold already has them."""
    room = room_for_caller(ctx, tournament_id, command.promo_code)
    entries = chosen_entries(room.tournament, command.entries, room.promo, ctx.now())
    if count_uses:
        make_room(ctx, room, Demand({}, demand_of(Move(None, entry) for entry in entries).uses))
    return Quote.of(room.tournament, entries)
