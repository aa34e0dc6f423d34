"""An invoice is worked out from its entries whenever it is read, so it follows the list. No I/O."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from chalicelib.core.money import Money
from chalicelib.payments.models import Payment
from chalicelib.registrations.balance import Balance, balance_of, balance_of_all
from chalicelib.registrations.models import Awaited, Entry, EntryStatus, Order
from chalicelib.team_orders.models import TeamOrder
from chalicelib.tournaments.models import Tournament


class TeamStatus(StrEnum):
    REGISTERED = "registered"
    PENDING_PAYMENT = "pending_payment"
    AWAITING_APPROVAL = "awaiting_approval"
    EMPTY = "empty"  # its seats were given up, or never confirmed
    CANCELLED = "cancelled"


class InvoiceLine(NamedTuple):
    entry: Entry
    balance: Balance

    @property
    def amount(self) -> Money:
        """What was paid and kept, and what is still owed. So the lines always add up."""
        return self.balance.kept + self.balance.owed


@dataclass(frozen=True)
class Invoice:
    tournament: Tournament
    team: TeamOrder
    entries: list[Entry]  # with those that were abandoned or deleted
    holds: list[Order]  # the orders that hold any of them
    payments: list[Payment]
    now: datetime

    @property
    def players(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_active]

    @cached_property
    def lines(self) -> list[InvoiceLine]:
        """Someone who has left stays on it while the club has money for them."""
        every = (InvoiceLine(each, balance_of(self.tournament, each)) for each in self.entries)
        return [line for line in every if line.entry.is_active or line.amount]

    @cached_property
    def balance(self) -> Balance:
        return balance_of_all(self.tournament, self.entries)

    @property
    def total(self) -> Money:
        return self.balance.kept + self.balance.owed

    @property
    def is_paid(self) -> bool:
        return bool(self.balance.kept) and not self.balance.owed

    @property
    def unapproved(self) -> list[Order]:
        return [order for order in self.holds if order.awaits is Awaited.APPROVAL]

    @property
    def checkouts(self) -> list[Order]:
        return [order for order in self.holds if order.team_order_id and not order.awaits]

    @property
    def seats_held(self) -> Order | None:
        """The order whose seats are kept only if a card pays for them in time."""
        return next((order for order in self.checkouts if order.is_for_new_entries), None)

    @property
    def status(self) -> TeamStatus:
        if self.tournament.cancelled:
            return TeamStatus.CANCELLED
        if self.unapproved:
            return TeamStatus.AWAITING_APPROVAL
        if self.seats_held:
            return TeamStatus.PENDING_PAYMENT
        return TeamStatus.REGISTERED if self.players else TeamStatus.EMPTY

    @property
    def owing(self) -> list[Entry]:
        owed_for = (line.entry for line in self.lines if line.balance.owed)
        return [entry for entry in owed_for if entry.status is EntryStatus.REGISTERED]

    @property
    def by_card(self) -> Money | None:
        """The figure on the Pay button, if there is to be one."""
        if self.unapproved or self.tournament.cancelled:
            return None
        owed = balance_of_all(self.tournament, self.owing).owed
        amount = self.seats_held.total if self.seats_held else owed
        return None if amount < Money.card_minimum(amount.currency) else amount

    @property
    def issued_on(self) -> date:
        return self.team.placed_at.astimezone(self.tournament.zone).date()

    @property
    def due_on(self) -> date:
        if days := self.tournament.invoice_days:
            return self.issued_on + timedelta(days=days)
        return max(self.tournament.starts_on, self.issued_on)

    @property
    def today(self) -> date:
        return self.now.astimezone(self.tournament.zone).date()

    @property
    def is_overdue(self) -> bool:
        return bool(self.balance.owed) and self.due_on < self.today

    @property
    def can_change(self) -> bool:
        tournament = self.tournament
        is_over = tournament.cancelled or tournament.completed
        return self.now < tournament.changes_close_at and not is_over

    @property
    def can_add(self) -> bool:
        is_open = self.tournament.team_orders and self.tournament.takes_entries_at(self.now)
        return self.can_change and is_open and not self.seats_held

    def can_withdraw(self, entry: Entry) -> bool:
        closes_at = self.tournament.as_for(entry.section_id).changes_close_at
        return self.can_change and self.now < closes_at and entry.is_active and not entry.has_played

    def can_swap(self, entry: Entry) -> bool:
        return self.can_withdraw(entry) and entry.status is EntryStatus.REGISTERED

    def check_number_of(self, payment: Payment) -> str | None:
        return next((c.number for c in self.team.checks if c.payment_id == payment.id), None)

    def part_of(self, payment: Payment) -> Money:
        """A parent's payment may be for brothers and sisters elsewhere too."""
        parts = (payment.shares.get(entry.id, entry.nothing) for entry in self.entries)
        return Money.total(parts, self.tournament.currency)
