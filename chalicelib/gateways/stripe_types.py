"""What the rest of the code knows of Stripe. Kept apart from the SDK, which is slow to import."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from chalicelib.core.errors import Busy
from chalicelib.core.money import Money


class StripeUnavailable(Busy):
    def __init__(self) -> None:
        super().__init__("We could not reach the card payment service. Please try again.")


class AccessRevoked(StripeUnavailable):
    """The club has disconnected its Stripe account."""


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
    account: str | None
    object_id: str | None
    order_id: str | None
