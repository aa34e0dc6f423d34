import pytest

from chalicelib.clubs.models import Plan
from chalicelib.core.money import Money
from chalicelib.payments.platform_fee import platform_fee


@pytest.mark.parametrize(
    ("plan", "payment", "entries", "fee"),
    [
        (Plan.FREE, 2500, 1, 50),
        (Plan.CLUB, 5000, 2, 50),
        (Plan.PRO, 2500, 1, 0),
        (Plan.FREE, 100, 1, 0),
        (Plan.FREE, 101, 1, 50),
        (Plan.FREE, 185, 3, 0),
        (Plan.FREE, 186, 3, 150),
    ],
)
def test_the_fee_is_all_or_nothing(plan, payment, entries, fee):
    assert platform_fee(plan, Money(minor=payment, currency="USD"), entries).minor == fee
