from datetime import UTC, date, datetime, timedelta

import pytest

from chalicelib.clubs.models import MembershipPlan
from chalicelib.core.money import Currency, Money
from chalicelib.members.models import Membership, MembershipTerm
from chalicelib.members.terms import end_after, end_of

day = date.fromisoformat


def plan(**runs):
    return MembershipPlan(id="p", name="Adult", price=Money.zero(Currency.USD), **runs)


@pytest.mark.parametrize(
    ("months", "end", "paid_on", "new_end"),
    [
        (12, None, "2027-01-11", "2028-01-10"),
        (12, "2027-03-31", "2027-01-11", "2028-03-31"),
        (12, "2027-01-11", "2027-01-11", "2028-01-11"),
        (12, "2025-06-30", "2027-01-11", "2028-01-10"),
        (1, None, "2027-01-31", "2027-02-28"),
        (1, "2027-02-28", "2027-02-01", "2027-03-31"),
        (12, None, "2028-02-29", "2029-02-28"),
        (11, None, "2027-01-01", "2027-11-30"),
    ],
)
def test_months_run_on_from_the_old_end_or_from_the_day_of_paying(months, end, paid_on, new_end):
    assert end_after(plan(months=months), end and day(end), day(paid_on)) == day(new_end)


def ended_by(*terms):
    start = datetime(2027, 1, 11, tzinfo=UTC)
    made = [
        MembershipTerm(at=start + timedelta(hours=n), on=start.date(), **term)
        for n, term in enumerate(terms)
    ]
    return str(end_of([Membership(club_id="c", player_id="ada", terms=made[::-1])]))


def test_only_a_correction_or_a_refund_brings_the_end_forward():
    year, june = {"plan": plan(months=12)}, {"ends_on": day("2027-06-30")}
    assert ended_by(year, june) == ended_by(year, {"plan": plan(**june)}) == "2028-01-10"
    assert ended_by(june, year) == "2028-06-30"
    assert ended_by(year, june | {"corrects": ["ada"]}) == "2027-06-30"
    assert ended_by(year | {"is_void": True}, year) == "2028-01-10"
    assert ended_by(year, {"corrects": ["ada"]}) == "None"
