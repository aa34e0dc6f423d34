from datetime import datetime
from typing import ClassVar

from chalicelib.core.models import Record
from chalicelib.core.money import Money
from chalicelib.outbox.models import Job


class Payment(Record):
    id: str  # the Checkout Session's, so that one charge cannot be recorded twice
    tournament_id: str
    order_id: str
    amount: Money
    shares: dict[str, Money]  # by entry id
    platform_fee: Money
    stripe_account: str
    payment_intent: str
    paid_at: datetime
    is_placed: bool  # False while money that came with no hold awaits a seat or a refund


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
