"""What the rest of the code knows of Stripe. Kept apart from the SDK, which is slow to import."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Literal, NamedTuple

from chalicelib.core.errors import Busy
from chalicelib.core.money import Money

# In place of a connected account: the one that the secret key itself belongs to.
OWN_ACCOUNT = "own"


def is_test_key(secret_key: str) -> bool:
    return "_live_" not in secret_key


class StripeUnavailable(Busy):
    def __init__(self) -> None:
        super().__init__("We could not reach the card payment service. Please try again.")


class StripeRefusal(StripeUnavailable):
    """Asking again will not help. The reason is Stripe's own, less addresses and keys."""

    def __init__(self, reason: str) -> None:
        super().__init__()
        self.reason = reason


class AccessRevoked(StripeRefusal):
    """The account or the object is gone: the club disconnected, or it is of the other mode."""


class KeyRefused(StripeRefusal):
    """The site's key is wrong, or lacks a permission. Only the operator can mend that."""


class RequestRefused(StripeRefusal):
    """Stripe has certainly not done it, and would refuse it again."""


class BadSignature(Exception):
    pass


@dataclass(frozen=True)
class CheckoutRequest:
    account: str
    idempotency_key: str
    order_id: str
    email: str
    lines: list[tuple[str, Money]]
    platform_fee: Money
    return_url: str
    expires_at: datetime


@dataclass(frozen=True)
class CheckoutSession:
    id: str
    state: Literal["open", "paid", "expired", "processing"]
    url: str | None
    amount: Money
    payment_intent: str | None


@dataclass(frozen=True)
class StripeEvent:
    """Only a prompt to read Stripe again: events come late, twice and out of order."""

    type: str
    account: str
    object_id: str | None
    order_id: str | None
    payment_intent: str | None


class RefundState(StrEnum):
    SENDING = "sending"  # Stripe does not have it yet
    PENDING = "pending"
    SUCCEEDED = "succeeded"
    FAILED = "failed"


class DisputeState(StrEnum):
    OPEN = "open"
    WON = "won"  # or withdrawn
    LOST = "lost"


@dataclass(frozen=True)
class StripeRefund:
    id: str
    our_id: str | None  # None for one that was made in the dashboard
    payment_intent: str
    amount: Money
    state: RefundState
    created_at: datetime


@dataclass(frozen=True)
class StripeDispute:
    id: str
    payment_intent: str
    amount: Money
    state: DisputeState
    fee: Money  # what Stripe charges the club for it


class Reversals(NamedTuple):
    refunds: list[StripeRefund]
    disputes: list[StripeDispute]
