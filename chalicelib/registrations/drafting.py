"""Turns a request into an order and its entries, priced but not yet seated. No I/O."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import digest, new_id
from chalicelib.core.money import Money
from chalicelib.registrations.commands import NewEntry, PlaceOrder
from chalicelib.registrations.guards import is_same_entry
from chalicelib.registrations.models import Entry, EntryStatus, Line, Order, OrderStatus
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.pricing import choose_option

HOLD_TIME = timedelta(minutes=30)
LONGEST_HOLD = timedelta(minutes=60)  # in all, however often it is taken over


@dataclass(frozen=True)
class Draft:
    order: Order
    entries: list[Entry]

    def taking_over(self, earlier: Order) -> "Draft":
        if not self.order.held_until or not earlier.held_since:
            return self
        until = min(self.order.held_until, earlier.held_since + LONGEST_HOLD)
        return Draft(self.order.but(held_since=earlier.held_since, held_until=until), self.entries)


def seats_of(order: Order) -> Counter[str]:
    """How many seats the order has in each section."""
    return Counter(line.section_id for line in order.lines)


def request_hash(command: PlaceOrder) -> str:
    return digest(command.model_dump_json(exclude_defaults=True))


def draft_order(
    tournament: Tournament, command: PlaceOrder, *, order_id: str, payer: str | None, now: datetime
) -> Draft:
    drafted = [
        _draft_line(tournament, wanted, command.email, now, f"entries.{index}")
        for index, wanted in enumerate(command.entries)
    ]
    _check_distinct([entry for entry, _ in drafted])
    order = Order(
        id=order_id,
        tournament_id=tournament.id,
        email=command.email,
        account_id=payer,
        status=OrderStatus.REGISTERED,
        lines=[line for _, line in drafted],
        currency=tournament.currency,
        placed_at=now,
        request_hash=request_hash(command),
    )
    _check_total_was_seen(command, order.total)
    status = EntryStatus.REGISTERED
    if order.total:
        status = EntryStatus.PENDING_PAYMENT
        order = order.but(
            status=OrderStatus.PENDING_PAYMENT, held_since=now, held_until=now + HOLD_TIME
        )
    return Draft(order, [entry.but(status=status, order_ids=[order.id]) for entry, _ in drafted])


def _draft_line(
    tournament: Tournament, wanted: NewEntry, email: str, now: datetime, field: str
) -> tuple[Entry, Line]:
    section = tournament.section(wanted.section_id, field=f"{field}.section_id")
    option = choose_option(
        tournament, section.id, wanted.payment_option_id, now, field=f"{field}.payment_option_id"
    )
    nothing = Money.zero(tournament.currency)
    entry = Entry(
        id=new_id(),
        tournament_id=tournament.id,
        section_id=section.id,
        player=wanted.details(),
        email=email,
        status=EntryStatus.PENDING_PAYMENT,
        created_at=now,
        payment_type=option.description if option else None,
        amount_paid=nothing,
    )
    line = Line(
        entry_id=entry.id,
        section_id=section.id,
        description=f"{tournament.name}, {section.name}: {entry.player.name}",
        price=option.price if option else nothing,
    )
    return entry, line


def _check_distinct(entries: list[Entry]) -> None:
    for index, entry in enumerate(entries):
        if any(is_same_entry(entry, earlier) for earlier in entries[:index]):
            message = "This player is in the order twice for the same section."
            raise Invalid.at(f"entries.{index}.name", "listed_twice", message)


def _check_total_was_seen(command: PlaceOrder, total: Money) -> None:
    if command.expected_total is None:
        return
    seen = Money.typed(command.expected_total, total.currency, field="expected_total")
    if seen != total:
        message = f"The total has changed from {seen} to {total}. Nothing has been charged."
        raise Conflict("price_changed", message)
