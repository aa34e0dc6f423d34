from datetime import date, datetime
from typing import ClassVar, Literal

from chalicelib.core.models import Record
from chalicelib.outbox.models import Job

Readers = Literal["members", "lapsed_members", "past_players"]


class Newsletter(Record):
    id: str
    club_id: str
    to: list[Readers]
    entered_since: date | None = None
    regular_ids: list[str] = []  # the players of a series whom it is for, in place of `to`
    subject: str
    message: str
    by: str
    reply_to: str | None = None
    written_at: datetime
    recipients: int  # when it was written
    sent: int = 0  # handed to the outbox
    sent_through: str = ""  # addresses go in the order of their hashes, and this is the last
    status: Literal["sending", "waiting", "sent", "stopped"] = "sending"

    @property
    def is_over(self) -> bool:
        return self.status in ("sent", "stopped")


class NewsTally(Record):
    """How many letters of news a club has sent on one of its days."""

    club_id: str
    day: date
    sent: int = 0


class SendNewsletter(Job):
    kind: ClassVar[str] = "send_newsletter"

    club_id: str
    newsletter_id: str
