"""An entry as its own player sees it."""

from datetime import date
from typing import Self

from pydantic import Field

from chalicelib.clubs.connect import show_merchant
from chalicelib.core.models import View
from chalicelib.gateways.context import Context
from chalicelib.registrations import store
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.orders.waitlist import line_of
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.self_service.buy_more import can_pay_by_card
from chalicelib.registrations.self_service.my_entry import MyEntry
from chalicelib.registrations.tokens import entry_token, entry_url
from chalicelib.registrations.views import EntryBasics, OrderView, number_of
from chalicelib.series.next_date import next_in_series
from chalicelib.tournaments.models import Tournament


class MyEntryView(EntryBasics):
    """For the player. A field that the section does not ask is null."""

    number: str = Field(description="The confirmation number.")
    place_in_line: int | None = Field(description="On the waitlist, from 1.")
    order: OrderView | None = Field(description="The one that waits to be paid or accepted.")
    can_withdraw: bool
    can_change: bool
    can_move: bool
    can_pay: bool
    rounds_to_add: list[int]
    next_tournament_id: str | None = Field(description="The next in its series that takes entries.")
    entered_next: bool = Field(description="They already have a place in that one.")

    @classmethod
    def of(cls, ctx: Context, mine: MyEntry) -> Self:
        entry = mine.entry
        following = next_in_series(ctx, mine.tournament)
        order = store.get_order(ctx.table, entry.held_by) if entry.held_by else None
        return cls._showing(
            mine.visible,
            entry,
            number=number_of(entry),
            place_in_line=_place_in_line(ctx, mine),
            # A team's order names other people's children, and is for its coach alone.
            order=OrderView.of(ctx, order) if order and not order.team_order_id else None,
            can_withdraw=mine.can_withdraw,
            can_change=mine.can_change,
            can_move=mine.can_move,
            can_pay=can_pay_by_card(mine)
            and show_merchant(ctx, mine.tournament.club_id).takes_cards,
            rounds_to_add=mine.rounds_to_add,
            next_tournament_id=following and following.id,
            entered_next=following is not None and _has_entered(ctx, entry, following),
        )


def _has_entered(ctx: Context, entry: Entry, other: Tournament) -> bool:
    """A checkout that was left does not count: entering again takes it over."""
    there = [
        entry.but(tournament_id=other.id, section_id=each.id, amendment=None)
        for each in other.sections
    ]
    clashes = one_seat_each.claim(ctx, there).clashes
    return any(each.seated.status is not EntryStatus.PENDING_PAYMENT for each in clashes)


def _place_in_line(ctx: Context, mine: MyEntry) -> int | None:
    entry = mine.entry
    if not entry.is_in_line:
        return None
    line = line_of(store.list_entries(ctx.table, entry.tournament_id), entry.section_id)
    return next((place for place, each in enumerate(line, 1) if each.id == entry.id), None)


class PastEntry(View):
    """One line of an account's history."""

    id: str
    name: str
    status: EntryStatus
    amount_paid: str
    amount_refunded: str
    tournament_id: str
    tournament: str
    cancelled: bool = Field(description="Said of the tournament.")
    starts_on: date
    section: str
    token: str = Field(description="For /my-entries.")
    url: str

    @classmethod
    def of(cls, ctx: Context, mine: MyEntry) -> Self:
        tournament, entry = mine.tournament, mine.entry
        return cls.showing(
            entry,
            name=str(entry.player.name),
            amount_paid=mine.balance.paid.decimal,
            amount_refunded=mine.balance.refunds.decimal,
            tournament=tournament.name,
            cancelled=bool(tournament.cancelled),
            starts_on=tournament.starts_on,
            section=tournament.section_name(entry.section_id),
            token=entry_token(ctx, entry.id),
            url=entry_url(ctx, entry),
        )
