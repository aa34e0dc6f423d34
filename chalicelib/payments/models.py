from datetime import datetime
from enum import StrEnum
from typing import ClassVar

from chalicelib.core.models import Record
from chalicelib.core.money import Money
from chalicelib.outbox.models import Job


class InPerson(StrEnum):
    CASH = "cash"
    CHECK = "check"


class Payment(Record):
    id: str  # a card's is its Checkout Session's, so that one charge cannot be recorded twice
    tournament_id: str
    order_id: str | None = None
    in_person: InPerson | None = None  # None is by card
    note: str | None = None
    amount: Money
    shares: dict[str, Money]  # by entry id
    platform_fee: Money
    stripe_account: str | None = None
    payment_intent: str | None = None
    paid_at: datetime
    is_placed: bool = True  # False while money that came with no hold awaits a seat or a refund


class ChargeOf(Record):
    """Leads from the payment intent in a Stripe event back to its payment."""

    tournament_id: str
    payment_id: str


class Refund(Record):
    id: str  # also its idempotency key
    tournament_id: str
    payment_id: str
    amount: Money
    shares: dict[str, Money]
    reason: str
    stripe_refund: str | None = None  # None until Stripe has it
    created_at: datetime


class SendRefund(Job):
    kind: ClassVar[str] = "send_refund"

    tournament_id: str
    refund_id: str
