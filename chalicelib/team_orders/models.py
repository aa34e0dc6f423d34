from datetime import datetime
from enum import StrEnum
from typing import ClassVar

from chalicelib.core.models import Record, Value
from chalicelib.outbox.models import Job

MOST_PLAYERS = 100


class PayBy(StrEnum):
    INVOICE = "invoice"
    CARD = "card"


class RecordedCheck(Value):
    """Or cash. It stands for as long as its payment does."""

    payment_id: str
    number: str | None = None


class TeamOrder(Record):
    """One school's list. Its seats and its money are its entries', and are not copied here."""

    id: str
    tournament_id: str
    team: str
    email: str  # empty once all of its players have been erased
    coach: str | None = None
    bill_to: str | None = None
    po_number: str | None = None
    number: int | None = None  # the invoice's. None until the first list has been seated whole.
    entry_ids: list[str] = []
    latest_order_id: str | None = None
    checks: list[RecordedCheck] = []
    approved: bool = False
    network: str | None = None  # signed, for the limit on unpaid seats
    placed_at: datetime
    request_hash: str | None = None
    reminders: int = 0  # how many of its reminders are past


class InvoiceCounter(Record):
    """A club's latest invoice number is this record's version."""


class InvoiceNews(StrEnum):
    PAID = "paid"
    REMINDER = "reminder"
    HELD = "held"  # for a card, or for approval


class TellCoach(Job):
    kind: ClassVar[str] = "tell_coach"

    team_order_id: str
    news: InvoiceNews
    about: str  # tells this occasion from another


class FindLists(Job):
    kind: ClassVar[str] = "find_lists"

    tournament_id: str
    email: str
    minute: str  # in which they asked, so that a second tap sends no second letter
