"""What an order would cost, before anything is held."""

from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.members.models import DuesLine
from chalicelib.promos.manage import usable_code
from chalicelib.ratings.check_ids import Vetting
from chalicelib.registrations import store
from chalicelib.registrations.billing import line_for
from chalicelib.registrations.commands import AskPrice
from chalicelib.registrations.models import Entry
from chalicelib.registrations.orders.applicants import applicants_of
from chalicelib.registrations.orders.draft_order import chosen_entries
from chalicelib.registrations.orders.joining import dues_lines
from chalicelib.registrations.orders.order_endings import letting_go
from chalicelib.registrations.orders.room import fits, make_room
from chalicelib.registrations.seats.seat_counts import Demand, Move, Room, demand_of
from chalicelib.tournaments.admission import why_turned_away
from chalicelib.tournaments.fees.store import read_stock
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_with_seats


class Quote(View):
    currency: Currency
    fees: list[str | None] = Field(description="The name of each player's entry fee.")
    list_price: str
    add_ons: str
    dues: str = Field(description="For memberships of the club.")
    discount: str = Field(description="For siblings, and by the code.")
    sibling_discount: str = Field(description="That part of it.")
    at_venue: str = Field(description="To be paid on the day.")
    total: str = Field(description="To be paid by card now. Send it as `expected_total`.")

    @classmethod
    def of(cls, tournament: Tournament, entries: list[Entry], lines: list[DuesLine]) -> Self:
        currency = tournament.currency
        price = Money.total((entry.price or entry.nothing for entry in entries), currency)
        discount = Money.total((entry.discount for entry in entries), currency)
        add_ons = Money.total((entry.add_ons_price for entry in entries), currency)
        total = Money.total((line_for(tournament, entry).price for entry in entries), currency)
        dues = Money.total((line.plan.price for line in lines), currency)
        return cls(
            dues=dues.decimal,
            currency=currency,
            fees=[entry.payment_type for entry in entries],
            list_price=price.decimal,
            discount=discount.decimal,
            add_ons=add_ons.decimal,
            sibling_discount=Money.total((e.sibling_off for e in entries), currency).decimal,
            at_venue=(price + add_ons - discount - total).decimal,
            total=(total + dues).decimal,
        )


def room_for_caller(ctx: Context, tournament_id: str, promo_code: str | None) -> Room:
    tournament, seats = get_with_seats(ctx.table, tournament_id)
    if refusal := why_turned_away(ctx, tournament):
        raise refusal
    promo = usable_code(ctx, tournament_id, promo_code) if promo_code else None
    return Room(tournament, seats, promo, read_stock(ctx.table, tournament))


def quote(ctx: Context, tournament_id: str, command: AskPrice, payer: str | None = None) -> Quote:
    """A `payer` whose address has a hold with the code already has those uses of it."""
    return _quote(ctx, tournament_id, command, payer, Vetting(ctx))


@rereading
def _quote(
    ctx: Context, tournament_id: str, command: AskPrice, payer: str | None, vetting: Vetting
) -> Quote:
    room = room_for_caller(ctx, tournament_id, command.promo_code)
    tournament = room.tournament
    # The name of a player who has none yet only has to differ from the others'.
    named = [e.but(name=e.name or f"Player {n}") for n, e in enumerate(command.entries)]
    goes_by_player = any(option.only_for for option in tournament.payment_options)
    looking_up = vetting if goes_by_player else None
    applicants = applicants_of(ctx, tournament, named, payer, looking_up, is_only_asking=True)
    entries = chosen_entries(tournament, named, room.promo, ctx.now(), applicants, as_a_family=True)
    moves = [Move(None, entry) for entry in entries]
    if payer and not fits(room, Demand({}, demand_of(moves).uses)):
        moves += _giving_up(ctx, room, payer)
    make_room(ctx, room, Demand({}, demand_of(moves).uses))
    dues = dues_lines(ctx, tournament, named, applicants, entries, payer)
    return Quote.of(tournament, entries, dues)


def _giving_up(ctx: Context, room: Room, payer: str) -> list[Move]:
    holds = store.list_holds(ctx.table, room.tournament.id)
    orders = store.find_orders(ctx.table, (hold.order_id for hold in holds if hold.promo_id))
    theirs = (order for order in orders if order.email == payer and not order.is_offer)
    return [move for order in theirs for move in letting_go(ctx, order)]
