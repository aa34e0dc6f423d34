from datetime import datetime
from enum import StrEnum
from typing import ClassVar, Self

from chalicelib.core.models import Record, Value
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
    with_calendar: bool = False  # it tells of a change to what their calendar says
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
    NEWS = "news"

    @property
    def about(self) -> str:
        return {MailKind.ROUNDS: "pairings and final results", MailKind.NEWS: "its news"}[self]


class OptOut(Record):
    club_id: str
    kind: MailKind
    address_id: str  # a hash, so it can outlive an erasure


class LastLetter(Value):
    """What it spoke of, by entry id."""

    message_id: str = ""
    rounds: dict[str, list[int]] = {}
    finishes: list[str] = []


class Told(Record):
    """Marks of what one address last heard of a tournament, by entry id. They name nobody."""

    family_id: str
    seats: dict[str, dict[int, str]] = {}  # and by round
    finishes: dict[str, str] = {}
    last: LastLetter = LastLetter()

    def doubting_the_last(self) -> Self:
        """With marks that match nothing, so that its subjects are all told again."""
        seats = {
            key: marks | dict.fromkeys(self.last.rounds.get(key, []), "?")
            for key, marks in self.seats.items()
        }
        finishes = self.finishes | dict.fromkeys(self.last.finishes, "?")
        return self.but(seats=seats, finishes=finishes)
