from datetime import date, datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.context import Context
from chalicelib.outbox.models import WhyStopped
from chalicelib.payments.payable import AttemptState
from chalicelib.players.models import Gender, Title
from chalicelib.players.views import IdentityView
from chalicelib.registrations import store
from chalicelib.registrations.balance import balance_of, balance_of_all
from chalicelib.registrations.fee_doubts import fee_doubt
from chalicelib.registrations.models import (
    Bye,
    Entry,
    EntryStatus,
    Order,
    OrderStatus,
)
from chalicelib.registrations.tokens import entry_token, entry_url, order_token, order_url
from chalicelib.registrations.visibility import Visibility
from chalicelib.tournaments.store import get_tournament


class BoughtAddOnView(View):
    id: str
    name: str
    choice: str | None
    quantity: int
    amount: str = Field(description="Of them all.")


class EntryBasics(IdentityView):
    """A field that the section does not use is null."""

    id: str
    section_id: str
    status: EntryStatus
    has_offer: bool = Field(description="A seat is being kept for this waitlisted player.")
    email: str | None
    notes: str | None
    answers: dict[str, str]
    rounds: list[int]
    byes: list[Bye]
    payment_option_id: str | None
    payment_type: str | None
    price: str | None = Field(description="Before any discount.")
    add_ons: list[BoughtAddOnView]
    promo_code: str | None
    discount: str = Field(description="For a sibling, and by the code.")
    amount_paid: str = Field(description="Before any refund.")
    amount_refunded: str
    amount_refunding: str = Field(description="The part of that which Stripe has yet to take.")
    amount_charged_back: str = Field(description="By a dispute that was lost.")
    owed: str
    version: int

    @classmethod
    def _showing(cls, visible: Visibility, entry: Entry, **more: object) -> Self:
        asked = {field.id for field in visible.tournament.fields_ever_asked}
        balance = balance_of(visible.tournament, entry)
        return cls.showing(
            entry,
            visible.player(entry),
            name=str(entry.player.name),
            answers={key: answer for key, answer in entry.answers.items() if key in asked},
            price=None if entry.price is None else entry.price.decimal,
            promo_code=entry.redeemed and entry.redeemed.code,
            add_ons=[BoughtAddOnView.showing(e, amount=e.price.decimal) for e in entry.add_ons],
            discount=entry.granted.decimal,
            amount_paid=balance.paid.decimal,
            amount_refunded=balance.refunds.decimal,
            amount_refunding=balance.refunding.decimal,
            amount_charged_back=balance.charged_back.decimal,
            owed=balance.owed.decimal,
            **more,
        )


class EntryView(EntryBasics):
    """For directors. A field that the section does not use is null."""

    family_name: str
    title: Title | None
    uscf_rating: int | None
    uscf_expires_on: date | None
    state: str | None
    fide_federation: str | None
    fide_rating: int | None
    nwsrs_rating: int | None
    section_rating: int | None = Field(description="The one that their section uses.")
    provisional: bool = Field(description="Said of the section's rating.")
    unverified: bool = Field(description="An id has yet to be checked with its federation.")
    official_name: str | None
    set_by_hand: list[str] = Field(description="What a refresh leaves alone, until it is cleared.")
    chesskid_username: str | None
    federation_gender: Gender | None = Field(description="Only where the player gave no answer.")
    federation_gender_source: str | None
    fee_doubt: str | None = Field(description="Why to check that the fee they took is theirs.")
    disputed: bool
    over_capacity: bool
    re_entry_of: str | None
    has_played: bool
    checked_in_at: datetime | None
    player_id: str | None
    created_at: datetime
    mail_stopped: WhyStopped | None = Field(description="Why their address gets no more mail.")

    @classmethod
    def of(cls, visible: Visibility, entry: Entry, mail_stopped: WhyStopped | None = None) -> Self:
        gender, source = visible.player(entry).gender_on_record
        return cls._showing(
            visible,
            entry,
            family_name=entry.player.name.family,
            section_rating=visible.rating_of(entry),
            provisional=visible.is_provisional(entry),
            unverified=entry.player.is_unverified,
            official_name=str(name) if (name := entry.player.official_name) else None,
            federation_gender=gender if source else None,
            federation_gender_source=source,
            fee_doubt=fee_doubt(visible.tournament, entry),
            mail_stopped=mail_stopped,
        )


class ActivityView(View):
    what: str
    by: str | None
    at: datetime


class OrderedEntry(View):
    id: str
    name: str
    section_id: str
    rounds: list[int] = Field(description="Empty unless entry is by the round.")
    status: EntryStatus
    price: str = Field(description="Its part of the total.")
    token: str = Field(description="For /my-entries.")
    url: str = Field(description="The player's own page.")


class OrderView(View):
    """For the payer."""

    id: str
    token: str = Field(description="Send it as the bearer token, or as ?token=, to see the order.")
    url: str = Field(description="The order's page.")
    number: str = Field(description="The confirmation number.")
    tournament_id: str
    email: str
    status: OrderStatus
    is_offer: bool = Field(description="Of a seat, to someone on a waitlist.")
    total: str
    agreed_total: str = Field(description="If it is not the total, a price has changed since.")
    still_owed: str = Field(description="By its registered players, such as at the venue.")
    currency: Currency
    held_until: datetime | None
    checkout_url: str | None = Field(description="Where to pay, while the order can be paid.")
    entries: list[OrderedEntry]

    @classmethod
    def of(cls, ctx: Context, order: Order, entries: list[Entry] | None = None) -> Self:
        """With its entries, if they have been read already."""
        attempt = order.attempt_in(AttemptState.OPEN)
        entries = store.everyone_in(ctx.table, order) if entries is None else entries
        return cls.showing(
            order,
            token=order_token(ctx, order.id),
            url=order_url(ctx, order.id),
            number=confirmation_number(order.id),
            total=order.total.decimal,
            agreed_total=order.agreed_total.decimal,
            still_owed=_still_owed(ctx, order, entries).decimal,
            held_until=order.held_until if order.is_held else None,
            checkout_url=attempt.url if attempt and not order.has_lapsed(ctx.now()) else None,
            entries=[
                OrderedEntry.showing(
                    entry,
                    name=str(entry.player.name),
                    price=order.shares.get(entry.id, entry.nothing).decimal,
                    token=entry_token(ctx, entry.id),
                    url=entry_url(ctx, entry),
                )
                for entry in entries
            ],
        )


def _still_owed(ctx: Context, order: Order, entries: list[Entry]) -> Money:
    # Most orders have nobody who could owe, and are spared reading the tournament.
    if owing := [entry for entry in entries if entry.registered_at and entry.unpaid]:
        return balance_of_all(get_tournament(ctx.table, order.tournament_id), owing).owed
    return Money.zero(order.currency)


def confirmation_number(order_or_entry_id: str) -> str:
    tail = order_or_entry_id[-8:].upper()
    return f"{tail[:4]}-{tail[4:]}"


def number_of(entry: Entry) -> str:
    """The confirmation number that it was first given."""
    return confirmation_number([*entry.order_ids, entry.id][0])
