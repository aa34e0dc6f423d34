"""Money is whole minor units with a currency. On the wire it is a decimal string."""

from collections.abc import Iterable
from decimal import Decimal
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from chalicelib.core.errors import Invalid
from chalicelib.core.models import Value


class Currency(StrEnum):
    USD = "USD"
    EUR = "EUR"
    GBP = "GBP"
    CAD = "CAD"
    AUD = "AUD"
    NZD = "NZD"
    CHF = "CHF"


class _Facts(NamedTuple):
    symbol: str
    card_minimum: int  # Stripe refuses a smaller charge


_FACTS = {
    Currency.USD: _Facts("$", 50),
    Currency.EUR: _Facts("€", 50),
    Currency.GBP: _Facts("£", 30),
    Currency.CAD: _Facts("CA$", 50),
    Currency.AUD: _Facts("A$", 50),
    Currency.NZD: _Facts("NZ$", 50),
    Currency.CHF: _Facts("CHF ", 50),
}
_DECIMALS = 2  # true of every currency above


class Money(Value):
    minor: int
    currency: Currency

    @staticmethod
    @cache  # every balance asks for it several times
    def zero(currency: Currency) -> "Money":
        return Money(minor=0, currency=currency)

    @classmethod
    def card_minimum(cls, currency: Currency) -> "Money":
        return cls(minor=_FACTS[currency].card_minimum, currency=currency)

    @classmethod
    def typed(cls, amount: Decimal, currency: Currency, *, field: str) -> "Money":
        minor = amount.scaleb(_DECIMALS)
        if minor != minor.to_integral_value():
            raise Invalid.at(field, "too_precise", "Use at most two decimals, such as 25.50.")
        return cls(minor=int(minor), currency=currency)

    @classmethod
    def total(cls, amounts: Iterable["Money"], currency: Currency) -> "Money":
        return sum(amounts, cls.zero(currency))

    @property
    def decimal(self) -> str:
        return str(Decimal(self.minor).scaleb(-_DECIMALS))

    def __str__(self) -> str:
        sign = "-" if self.minor < 0 else ""
        return f"{sign}{_FACTS[self.currency].symbol}{abs(Decimal(self.decimal)):,}"

    def __bool__(self) -> bool:
        return self.minor != 0

    def __add__(self, other: "Money") -> "Money":
        return Money(minor=self.minor + self._minor_of(other), currency=self.currency)

    def __sub__(self, other: "Money") -> "Money":
        return Money(minor=self.minor - self._minor_of(other), currency=self.currency)

    def __mul__(self, times: int) -> "Money":
        return Money(minor=self.minor * times, currency=self.currency)

    def __lt__(self, other: "Money") -> bool:
        return self.minor < self._minor_of(other)

    def _minor_of(self, other: "Money") -> int:
        if other.currency != self.currency:
            raise ValueError(f"cannot mix {self.currency} and {other.currency}")
        return other.minor
