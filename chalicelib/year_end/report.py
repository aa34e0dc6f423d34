"""Events, dues, refunds, fees and prizes, for a club's year."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Self

from pydantic import Field

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.models import Query, View
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.context import Context
from chalicelib.payments.models import Payment
from chalicelib.payments.store import list_club_payments, list_payments
from chalicelib.prizes.payouts.payout_ledger import in_force
from chalicelib.prizes.store import list_payouts, tournaments_paid_in
from chalicelib.sheets.writing import write_csv
from chalicelib.tournaments.store import list_of_club
from chalicelib.treasury.ledger import Figures
from chalicelib.year_end.year_ledger import InYear, YearLine, added_up, in_the_year

_COLUMNS = {
    "Card": "card",
    "Cash and Checks": "cash",
    "Refunds": "refunds",
    "Disputes Lost": "disputes_lost",
    "Platform Fees": "platform_fees",
    "Stripe Fees": "stripe_fees",
    "Prizes": "prizes",
    "Kept": "kept",
}


class WhichYear(Query):
    year: int | None = Field(None, ge=2000, le=2200, description="Null is the one under way.")
    first_month: int = Field(1, ge=1, le=12, description="For a year that starts after January.")


class YearLineView(View):
    name: str
    tournament_id: str | None
    currency: Currency
    collected: str = Field(description="Card and cash.")
    card: str
    cash: str = Field(description="With checks.")
    refunds: str
    disputes_lost: str
    platform_fees: str
    stripe_fees: str
    prizes: str = Field(description="Recorded as paid, less what came back.")
    kept: str

    @classmethod
    def of(cls, line: YearLine) -> Self:
        minors = {
            name: getattr(line if hasattr(line, name) else line.figures, name)
            for name in ("collected", *_COLUMNS.values())
        }
        amounts = {k: Money(minor=n, currency=line.currency).decimal for k, n in minors.items()}
        return cls.showing(line, **amounts)


class YearReport(View):
    first_day: date
    last_day: date
    events: list[YearLineView] = Field(description="Each tournament whose money moved in it.")
    dues: list[YearLineView]
    totals: list[YearLineView] = Field(description="One for each currency.")
    stripe_fees_unknown: int = Field(description="Card payments whose fee is not in stripe_fees.")


def year_report(ctx: Context, club_id: str, query: WhichYear) -> YearReport:
    club = club_for(ctx, club_id, Role.TD)
    today = club.day_at(ctx.now())
    first = date(query.year or today.year - (today.month < query.first_month), query.first_month, 1)
    last = first.replace(year=first.year + 1) - timedelta(days=1)

    def is_in(instant: datetime) -> bool:
        return first <= club.day_at(instant) <= last

    # A payout's year is its tournament's, whose time zone may not be the club's.
    years = range(first.year - 1, last.year + 2)
    with_prizes = {each for year in years for each in tournaments_paid_in(ctx.table, club.id, year)}
    payments, events = list_club_payments(ctx.table, club.id), []
    for event in sorted(list_of_club(ctx.table, club.id), key=lambda each: each.starts_on):
        if club.day_at(event.created_at) <= last:
            payments += (taken := list_payments(ctx.table, event.id))
            lines = [_line(each, in_the_year(each, is_in).event) for each in taken]
            lines += _prizes(ctx, event.id, is_in) if event.id in with_prizes else []
            name = f"{event.name}, {event.starts_on:%b} {event.starts_on.day}"
            events += [replace(each, tournament_id=event.id) for each in added_up(name, lines)]
    dues = added_up("Dues", (_line(each, in_the_year(each, is_in).dues) for each in payments))
    return YearReport(
        first_day=first,
        last_day=last,
        events=list(map(YearLineView.of, events)),
        dues=list(map(YearLineView.of, dues)),
        totals=list(map(YearLineView.of, added_up("Total", [*events, *dues]))),
        stripe_fees_unknown=sum(each.lacks_stripe_fee and is_in(each.paid_at) for each in payments),
    )


def _line(payment: Payment, figures: Figures) -> YearLine:
    return YearLine("", payment.amount.currency, figures)


def _prizes(ctx: Context, tournament_id: str, is_in: InYear) -> Iterable[YearLine]:
    paid = (each for each in in_force(list_payouts(ctx.table, tournament_id)) if is_in(each.at))
    return (YearLine("", each.amount.currency, Figures(), each.handed_over.minor) for each in paid)


def export_year(ctx: Context, club_id: str, query: WhichYear) -> tuple[str, bytes]:
    report = year_report(ctx, club_id, query)
    rows = (
        [line.name, line.currency, *(Decimal(getattr(line, name)) for name in _COLUMNS.values())]
        for line in [*report.events, *report.dues, *report.totals]
    )
    body = write_csv([["Item", "Currency", *_COLUMNS], *rows])
    return f"treasurers-report-{report.first_day:%Y-%m}.csv", body
