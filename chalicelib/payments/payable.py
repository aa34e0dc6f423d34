"""What every order that a card can pay has in common, whoever sells it. No I/O."""

from abc import abstractmethod
from datetime import datetime
from enum import StrEnum
from typing import Self

from chalicelib.core.models import Record, Value, replacing
from chalicelib.core.money import Money
from chalicelib.payments.models import Books, Shares


class AttemptState(StrEnum):
    NEW = "new"  # no session is stored, so nobody can have been given one
    OPEN = "open"
    CLOSED = "closed"
    PAID = "paid"


class Attempt(Value):
    """One Checkout Session, with all that was frozen in order to create it."""

    id: str  # also the idempotency key
    state: AttemptState = AttemptState.NEW
    stripe_account: str
    is_test: bool = False  # made in Stripe's test mode
    shares: Shares
    platform_fee: Money
    expires_at: datetime
    session_id: str | None = None
    url: str | None = None


class Payable(Record):
    id: str
    email: str
    held_until: datetime | None = None
    attempts: list[Attempt] = []

    @property
    @abstractmethod
    def books(self) -> Books:
        """Where its payments are kept."""

    @property
    @abstractmethod
    def is_held(self) -> bool:
        """Whether it is waiting to be paid."""

    @property
    @abstractmethod
    def total(self) -> Money: ...

    @property
    @abstractmethod
    def shares(self) -> Shares:
        """The total, by what each part of it pays for."""

    @property
    @abstractmethod
    def fee_units(self) -> dict[str, int]:
        """How many times each share bears the platform's fee."""

    @property
    @abstractmethod
    def charges(self) -> list[tuple[str, Money]]:
        """What Stripe's page lists."""

    @property
    def is_agreed(self) -> bool:
        """Whether its payer has seen this total."""
        return True

    def has_lapsed(self, now: datetime) -> bool:
        return self.is_held and self.held_until is not None and self.held_until <= now

    def attempt_in(self, state: AttemptState) -> Attempt | None:
        """The current attempt, if it is in this state."""
        return self.attempts[-1] if self.attempts and self.attempts[-1].state is state else None

    def with_attempt(self, changed: Attempt) -> Self:
        return self.but(attempts=replacing(self.attempts, changed))
