"""A year's money, counted on the day that it moved. No I/O."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from chalicelib.core.money import Currency
from chalicelib.payments.models import Payment
from chalicelib.treasury.ledger import Figures, PaymentSplit, split

InYear = Callable[[datetime], bool]


@dataclass(frozen=True)
class YearLine:
    """A tournament, the dues or a total, in one currency and in minor units."""

    name: str
    currency: Currency
    figures: Figures
    prizes: int = 0
    tournament_id: str | None = None

    @property
    def kept(self) -> int:
        return self.figures.net_after_stripe - self.prizes


def in_the_year(payment: Payment, is_in: InYear) -> PaymentSplit:
    """A refund counts when it was made. Fees and disputes have no day but their payment's."""
    refunds = [refund for refund in payment.refunds if is_in(refund.created_at)]
    whole, given_back = split(payment), split(payment.but(refunds=refunds))

    def counted(all_time: Figures, this_year: Figures) -> Figures:
        return replace(
            all_time if is_in(payment.paid_at) else Figures(),
            refunds=this_year.refunds,
            cash_refunds=this_year.cash_refunds,
            refunds_waiting=this_year.refunds_waiting,
        )

    return PaymentSplit(*map(counted, whole, given_back))


def added_up(name: str, lines: Iterable[YearLine]) -> list[YearLine]:
    """One for each currency in which money moved."""
    sums: dict[Currency, YearLine] = {}
    for line in lines:
        so_far = sums.get(line.currency) or YearLine(name, line.currency, Figures())
        sums[line.currency] = replace(
            so_far, figures=so_far.figures + line.figures, prizes=so_far.prizes + line.prizes
        )
    return [line for line in sums.values() if line.prizes or line.figures != Figures()]
