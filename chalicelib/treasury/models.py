from datetime import datetime
from typing import ClassVar

from chalicelib.core.models import Record
from chalicelib.outbox.models import Job
from chalicelib.payments.models import PaymentAt


class Cancellation(Record):
    tournament_id: str
    message: str | None = None
    by: str
    reply_to: str | None = None
    at: datetime
    recipients: int | None = None  # None until every refund has been stored
    told: int = 0


class MoneyTrouble(Record):
    """Lists under its club a tournament with a dispute or a failed refund, however long ago."""

    tournament_id: str
    until: datetime


class CarryOnCancelling(Job):
    kind: ClassVar[str] = "carry_on_cancelling"

    tournament_id: str
    cursor: str | None = None  # among the payments


class CheckoutCalledOff(Job):
    kind: ClassVar[str] = "checkout_called_off"

    order_id: str


class TellOfCancellation(Job):
    kind: ClassVar[str] = "tell_of_cancellation"

    tournament_id: str
    after: str = ""  # the last address that has been told


class RereadAccount(Job):
    kind: ClassVar[str] = "reread_account"

    stripe_account: str


class PaymentChanged(Job, PaymentAt):
    """A refund has gone through or failed, or a dispute has opened or closed."""

    kind: ClassVar[str] = "payment_changed"

    format: int = 2
    subject_id: str  # the refund or the dispute
