from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalicelib.core.errors import Invalid
from chalicelib.core.money import Currency, Money


@given(st.integers(0, 10**9), st.sampled_from(Currency))
def test_an_amount_survives_the_wire(minor, currency):
    money = Money(minor=minor, currency=currency)
    assert Money.typed(Decimal(money.decimal), currency, field="amount") == money


@pytest.mark.parametrize(
    ("minor", "currency", "wire", "shown"),
    [
        (0, "USD", "0.00", "$0.00"),
        (123450, "EUR", "1234.50", "€1,234.50"),
        (-5, "GBP", "-0.05", "-£0.05"),
    ],
)
def test_an_amount_always_has_two_decimals(minor, currency, wire, shown):
    money = Money(minor=minor, currency=currency)
    assert (money.decimal, str(money)) == (wire, shown)


def test_a_fraction_of_a_cent_is_refused_and_not_rounded():
    with pytest.raises(Invalid):
        Money.typed(Decimal("25.005"), Currency.USD, field="amount")


def test_currencies_do_not_mix():
    with pytest.raises(ValueError, match="cannot mix"):
        Money.zero(Currency.USD) + Money.zero(Currency.EUR)
