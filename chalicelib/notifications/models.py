from datetime import datetime
from enum import StrEnum
from typing import ClassVar

from chalicelib.core.models import Record
from chalicelib.outbox.models import Job


class Subscription(Record):
    """One director's wish to hear of each entry. It outlives their role, in case that returns."""

    tournament_id: str
    account_id: str


class Announcement(Record):
    format: int = 2

    id: str
    tournament_id: str
    subject: str
    message: str
    section_id: str | None = None
    unpaid_only: bool = False
    no_shows_too: bool = False
    waitlist_too: bool = False
    entry_ids: list[str] | None = None  # only these, which a director ticked
    by: str | None = None  # None for the reminder
    reply_to: str | None = None
    recipients: int
    sent_at: datetime


class SendAnnouncement(Job):
    kind: ClassVar[str] = "send_announcement"

    tournament_id: str
    announcement_id: str
    after: str = ""  # the last address that has had it


class MailKind(StrEnum):
    """What an address can do without. Receipts and a director's own announcements always go."""

    ROUNDS = "rounds"

    @property
    def about(self) -> str:
        return {MailKind.ROUNDS: "pairings and final results"}[self]


class OptOut(Record):
    club_id: str
    kind: MailKind
    address_id: str  # a hash, so it can outlive an erasure


class Told(Record):
    """Marks of what one address last heard of a tournament, by entry id. They name nobody."""

    family_id: str
    seats: dict[str, dict[int, str]] = {}  # and by round
    finishes: dict[str, str] = {}
