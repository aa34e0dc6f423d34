"""What has happened here that other packages, or later work, act on."""

from typing import ClassVar

from chalicelib.outbox.models import Job


class EntriesRegistered(Job):
    kind: ClassVar[str] = "entries_registered"

    tournament_id: str
    entry_ids: list[str]
    order_id: str | None = None
    confirm_to: str | None = None


class MoneyWithoutHold(Job):
    kind: ClassVar[str] = "money_without_hold"

    order_id: str
    payment_id: str


class PaymentReturned(Job):
    kind: ClassVar[str] = "payment_returned"

    order_id: str
    payment_id: str


class HoldFreedUnseen(Job):
    """The club cut our access to Stripe, so a seat was freed without knowing if it was paid."""

    kind: ClassVar[str] = "hold_freed_unseen"

    order_id: str
