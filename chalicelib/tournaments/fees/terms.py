"""What a tournament sells beside a seat, and what it takes off or gives back. No I/O."""

from datetime import date, datetime
from decimal import Decimal

from chalicelib.core.models import Value
from chalicelib.core.money import Money

MOST_ADD_ONS = 20
MOST_EACH = 10


class AddOn(Value):
    id: str
    name: str
    price: Money | None = None  # None: a donation, of whatever the payer likes
    choices: list[str] = []  # such as sizes
    limit: int | None = None
    most_each: int = 1


class Reduction(Value):
    """A percentage or an amount."""

    basis_points: int | None = None  # hundredths of a percent
    amount_off: Money | None = None

    @property
    def percent(self) -> str | None:
        return str(Decimal(self.basis_points) / 100) if self.basis_points else None

    def off(self, price: Money) -> Money:
        if self.amount_off is not None:
            # The tournament's currency may have been changed since this was set.
            return price.but(minor=min(self.amount_off.minor, price.minor))
        # Half a cent goes to the player.
        return price.but(minor=(price.minor * (self.basis_points or 0) + 5000) // 10_000)


class RefundRule(Value):
    fee: Money  # what the club keeps of the entry fee
    until: datetime | None = None  # None: until play starts


class RefundPromise(Value):
    """The refund rule as a payer was told it."""

    rule: RefundRule
    ends_at: datetime
    starts_on: date  # the tournament's first day at the time
