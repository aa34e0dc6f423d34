"""What an entry has paid, had refunded and owes. Every page, letter and total asks here. No I/O."""

from collections.abc import Iterable
from typing import NamedTuple

from chalicelib.core.money import Money
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.tournaments.models import Tournament


class Balance(NamedTuple):
    paid: Money  # before any of it went back
    refunded: Money  # handed back, or taken by Stripe for the card
    refunding: Money  # asked of Stripe, which may yet refuse
    charged_back: Money  # by a dispute that was lost
    owed: Money
    payable: Money  # what the desk may take: what is owed, or would be if they turned up

    @property
    def refunds(self) -> Money:
        return self.refunded + self.refunding

    @property
    def kept(self) -> Money:
        """What the club still has, and so could refund."""
        return self.paid - self.refunds - self.charged_back

    @property
    def facts(self) -> list[tuple[str, Money]]:
        """As a page or a letter lists it. They leave out what is zero."""
        return [
            ("Paid", self.paid),
            ("Refunded", self.refunded),
            ("Refund requested", self.refunding),
            ("Taken back in a dispute", self.charged_back),
            ("Still to pay", self.owed),
        ]


def balance_of(tournament: Tournament, entry: Entry) -> Balance:
    nothing = entry.nothing
    payable = entry.unpaid if entry.has_seat and not tournament.cancelled else nothing
    owes = entry.status in (EntryStatus.REGISTERED, EntryStatus.PENDING_PAYMENT)
    refunding = entry.amount_refunding or nothing
    return Balance(
        paid=entry.amount_paid,
        refunded=(entry.amount_refunded or nothing) - refunding,
        refunding=refunding,
        charged_back=entry.amount_charged_back or nothing,
        owed=payable if owes else nothing,
        payable=payable,
    )


def balance_of_all(tournament: Tournament, entries: Iterable[Entry]) -> Balance:
    balances = [balance_of(tournament, entry) for entry in entries]
    columns = ((getattr(each, name) for each in balances) for name in Balance._fields)
    return Balance(*(Money.total(column, tournament.currency) for column in columns))
