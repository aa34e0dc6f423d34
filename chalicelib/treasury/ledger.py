"""A tournament's accounts, from its payments and entries. No I/O.

Every amount is first split into whole cents by entry, so any way of adding them up agrees.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from chalicelib.gateways.stripe.types import DisputeState
from chalicelib.payments.models import Payment, Placement, Shares
from chalicelib.payments.shares import apportion, charged_back, in_proportion, without_dues
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.models import Tournament


@dataclass(frozen=True)
class Figures:
    """In minor units."""

    discounts: int = 0
    card: int = 0
    cash: int = 0  # and checks
    refunds: int = 0
    cash_refunds: int = 0  # the part of the refunds that was handed back
    refunds_waiting: int = 0  # the part that Stripe has yet to take
    disputes_lost: int = 0
    platform_fees: int = 0
    stripe_fees: int = 0
    outstanding: int = 0

    def __add__(self, other: "Figures") -> "Figures":
        return Figures(*map(add, vars(self).values(), vars(other).values()))

    @property
    def gross(self) -> int:
        return self.collected + self.discounts

    @property
    def collected(self) -> int:
        return self.card + self.cash

    @property
    def net(self) -> int:
        return self.collected - self.refunds - self.disputes_lost - self.platform_fees

    @property
    def net_after_stripe(self) -> int:
        return self.net - self.stripe_fees

    @property
    def net_cash(self) -> int:
        return self.cash - self.cash_refunds

    @property
    def net_card(self) -> int:
        return self.net - self.net_cash


@dataclass(frozen=True)
class LedgerRow:
    entry: Entry | None  # None for a payment that bought no seat
    payments: list[Payment]
    figures: Figures


@dataclass(frozen=True)
class Accounts:
    tournament: Tournament
    payments: list[Payment]
    entries: dict[str, Entry]
    rows: list[LedgerRow]

    @property
    def total(self) -> Figures:
        return sum((row.figures for row in self.rows), Figures())

    @property
    def by_section(self) -> dict[str | None, Figures]:
        """None has the payments that bought no seat."""
        sums: dict[str | None, Figures] = {each.id: Figures() for each in self.tournament.sections}
        for row in self.rows:
            section_id = row.entry.section_id if row.entry else None
            sums[section_id] = sums.get(section_id, Figures()) + row.figures
        return sums


def draw_up(tournament: Tournament, payments: list[Payment], entries: Iterable[Entry]) -> Accounts:
    payments = sorted(payments, key=lambda payment: payment.paid_at)
    by_name = sorted(entries, key=lambda entry: entry.player.name.sort_key)
    paid: dict[str, list[tuple[Payment, Figures]]] = defaultdict(list)
    seatless = []
    for payment in payments:
        if payment.placement is Placement.PLACED:
            for entry_id, figures in _parts_of(payment):
                paid[entry_id].append((payment, figures))
        else:
            seatless.append(LedgerRow(None, [payment], _whole(payment)))
    rows = [_row(tournament, entry, paid[entry.id]) for entry in by_name]
    rows = [row for row in rows if row.figures != Figures()]
    return Accounts(tournament, payments, {each.id: each for each in by_name}, rows + seatless)


def takings(payments: Iterable[Payment]) -> Figures:
    """The accounts' total, but for the discounts and what is owed."""
    return sum((split(payment).event for payment in payments), Figures())


class PaymentSplit(NamedTuple):
    event: Figures
    dues: Figures


def split(payment: Payment) -> PaymentSplit:
    """Dues are the club's, even when they were paid with an entry or at a tournament's desk."""
    if not payment.tournament_id:
        return PaymentSplit(Figures(), _whole(payment))
    if len(own := without_dues(payment, payment.shares)) == len(payment.shares):
        return PaymentSplit(_whole(payment), Figures())
    parts = list(_parts_of(payment))
    return PaymentSplit(
        sum((part for key, part in parts if key in own), Figures()),
        sum((part for key, part in parts if key not in own), Figures()),
    )


def _row(tournament: Tournament, entry: Entry, paid: list[tuple[Payment, Figures]]) -> LedgerRow:
    # A discount counts once something has been paid, or nothing is left to pay.
    is_settled = entry.registered_at and (paid or not entry.unpaid)
    own = Figures(
        discounts=entry.discount.minor if is_settled else 0,
        outstanding=balance_of(tournament, entry).owed.minor,
    )
    return LedgerRow(entry, [payment for payment, _ in paid], sum((part for _, part in paid), own))


def _parts_of(payment: Payment) -> Iterator[tuple[str, Figures]]:
    fees = apportion(payment.fee_kept, payment.fee_units)
    lost, stripes = charged_back(payment), in_proportion(payment.stripe_fees, payment.shares)
    for entry_id, share in payment.shares.items():
        if share:
            refunded = payment.refunded_to(entry_id).minor
            part = _figures(payment, share.minor, refunded)
            taken = Figures(
                cash_refunds=payment.handed_back_to(entry_id).minor,
                refunds_waiting=payment.refunding_to(entry_id).minor,
                disputes_lost=_of(lost, entry_id),
                platform_fees=_of(fees, entry_id),
                stripe_fees=_of(stripes, entry_id),
            )
            yield entry_id, part + taken


def _whole(payment: Payment) -> Figures:
    taken = Figures(
        cash_refunds=sum(payment.handed_back_to(each).minor for each in payment.shares),
        refunds_waiting=payment.refunding.minor,
        disputes_lost=payment.in_dispute(DisputeState.LOST).minor,
        platform_fees=payment.fee_kept.minor,
        stripe_fees=payment.stripe_fees.minor,
    )
    return _figures(payment, payment.amount.minor, payment.refunded.minor) + taken


def _figures(payment: Payment, paid: int, refunded: int) -> Figures:
    if payment.in_person:
        return Figures(cash=paid, refunds=refunded)
    return Figures(card=paid, refunds=refunded)


def _of(shares: Shares, entry_id: str) -> int:
    return shares[entry_id].minor if entry_id in shares else 0
