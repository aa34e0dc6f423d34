from datetime import datetime
from enum import StrEnum
from typing import Any, ClassVar, Literal

from chalicelib.core.models import Record, Stored, Value


class LetterLink(Value):
    label: str
    url: str


class Attachment(Value):
    name: str
    type: str
    text: str


class Letterhead(Value):
    name: str
    accent: str
    logo_url: str | None = None
    contact: list[str] = []


class Consent(Value):
    """The keys of what must still be so when a letter of news leaves, which may be much later."""

    opt_out: tuple[str, str]  # there is no such record
    holders: list[tuple[str, str]]  # one of these still has the address as its `email`


class Lane(StrEnum):
    """Each waits for those above it."""

    URGENT = "outbox"
    ROUNDS = "outbox-rounds"
    BULK = "outbox-bulk"
    NEWS = "outbox-news"


class Letter(Value):
    """An email's content. One pair of templates lays out every letter, as HTML and as text."""

    to: str
    subject: str
    heading: str
    paragraphs: list[str]
    facts: list[tuple[str, str]] = []
    button: LetterLink | None = None
    links: list[LetterLink] = []
    letterhead: Letterhead | None = None
    footnote: str | None = None
    unsubscribe_url: str | None = None
    reply_to: str | None = None
    attachments: list[Attachment] = []
    of_a_round: bool = False  # it goes at once, but gives way to sign-ins and confirmations
    bulk: bool = False  # it waits for the schedule, behind sign-ins and confirmations
    news: Consent | None = None  # it also waits for all other bulk mail
    useless_after: datetime | None = None  # such as when its link expires


class Job(Stored):
    """Work for later. It may run more than once, so whatever handles it must be safe to repeat."""

    kind: ClassVar[str]  # stored in waiting messages, so it never changes


class Envelope(Value):
    """A job on the queue."""

    kind: str
    arguments: dict[str, Any]
    correlation_id: str | None = None


class Message(Record):
    """Holds a letter or a job until it is delivered, and then neither."""

    format: int = 2

    id: str
    letter: Letter | None = None
    job: Envelope | None = None
    not_before: datetime
    first_due_at: datetime | None = None  # kept from the first attempt on
    postponed: bool = False  # otherwise the first attempt is made at once, whatever the clocks say
    attempts: int = 0
    correlation_id: str | None = None

    @property
    def lane(self) -> Lane:
        if self.letter and self.letter.of_a_round:
            return Lane.ROUNDS
        if not (self.letter and self.letter.bulk):
            return Lane.URGENT
        return Lane.NEWS if self.letter.news else Lane.BULK

    @property
    def is_delivered(self) -> bool:
        return not (self.letter or self.job)


class DeliveryTrouble(Record):
    """The latest refusal that the operator must hear of."""

    reason: str
    at: datetime


class MailRefused(Job):
    """A permanent bounce or a complaint. A rule in infra/resources.yaml makes it of SES's event."""

    kind: ClassVar[str] = "mail_refused"

    addresses: list[str]
    how: Literal["Bounce", "Complaint"]


class WhyStopped(StrEnum):
    BOUNCED = "bounced"
    COMPLAINED = "complained"


class StoppedAddress(Record):
    """One that gets no more mail, from any club: SES judges the site as a whole."""

    email_hash: str
    why: WhyStopped
    at: datetime
