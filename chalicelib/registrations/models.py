from datetime import datetime
from enum import StrEnum
from typing import Self

from chalicelib.core.models import Record, Value, replacing
from chalicelib.core.money import Currency, Money
from chalicelib.players.identity import identities
from chalicelib.players.models import PlayerDetails

MOST_LINES = 10


class EntryStatus(StrEnum):
    REGISTERED = "registered"
    PENDING_PAYMENT = "pending_payment"
    WITHDRAWN = "withdrawn"
    # Its checkout ended unpaid. It is listed nowhere, and kept a while in case money arrives.
    ABANDONED = "abandoned"


class ByeKind(StrEnum):
    HALF = "half"
    ZERO = "zero"


class Bye(Value):
    round: int
    kind: ByeKind


class Entry(Record):
    """One player in one section."""

    id: str
    tournament_id: str
    section_id: str
    player: PlayerDetails
    email: str | None = None
    status: EntryStatus
    created_at: datetime
    order_ids: list[str] = []
    payment_type: str | None = None  # the payment option's description at the time
    amount_paid: Money
    over_capacity: bool = False  # a director admitted them to a full section
    byes: list[Bye] = []
    checked_in_at: datetime | None = None
    has_played: bool = False  # set with their first game; from then on they cannot be deleted
    player_id: str | None = None  # the club's player, linked shortly after registering

    @property
    def has_seat(self) -> bool:
        return self.status in (EntryStatus.REGISTERED, EntryStatus.PENDING_PAYMENT)

    @property
    def held_by(self) -> str | None:
        """The id of the order that holds its seat."""
        return self.order_ids[-1] if self.status is EntryStatus.PENDING_PAYMENT else None

    @property
    def identities(self) -> list[str]:
        return identities(self.player, self.email)


class Guard(Record):
    """Says which entry last claimed an identity in a section. That entry's status decides."""

    tournament_id: str
    section_id: str
    identity: str
    entry_id: str


class Line(Value):
    """Something bought for an entry, at a frozen price."""

    entry_id: str
    section_id: str
    description: str
    price: Money


class AttemptState(StrEnum):
    NEW = "new"  # no session is stored, so nobody can have been given one
    OPEN = "open"
    CLOSED = "closed"
    PAID = "paid"


class Attempt(Value):
    """One Checkout Session, with all that was frozen in order to create it."""

    id: str  # also the idempotency key
    state: AttemptState = AttemptState.NEW
    stripe_account: str
    shares: dict[str, Money]  # by entry id
    platform_fee: Money
    expires_at: datetime
    session_id: str | None = None
    url: str | None = None


class OrderStatus(StrEnum):
    PENDING_PAYMENT = "pending_payment"
    REGISTERED = "registered"
    EXPIRED = "expired"
    CANCELLED = "cancelled"
    REPLACED = "replaced"
    REFUNDED = "refunded"


class Order(Record):
    """One payer's purchase. While it is pending payment, it holds its entries' seats."""

    id: str
    tournament_id: str
    email: str
    account_id: str | None = None
    status: OrderStatus
    lines: list[Line]
    currency: Currency
    placed_at: datetime
    held_since: datetime | None = None  # a takeover inherits it
    held_until: datetime | None = None
    attempts: list[Attempt] = []
    request_hash: str  # tells a repeated request from a reused idempotency key

    @property
    def total(self) -> Money:
        return Money.total((line.price for line in self.lines), self.currency)

    @property
    def shares(self) -> dict[str, Money]:
        return {line.entry_id: line.price for line in self.lines}

    @property
    def is_held(self) -> bool:
        return self.status is OrderStatus.PENDING_PAYMENT

    @property
    def has_been_seated_or_paid(self) -> bool:
        paid = any(attempt.state is AttemptState.PAID for attempt in self.attempts)
        return paid or self.status is OrderStatus.REGISTERED

    def has_lapsed(self, now: datetime) -> bool:
        return self.is_held and self.held_until is not None and self.held_until <= now

    def attempt_in(self, state: AttemptState) -> Attempt | None:
        """The current attempt, if it is in this state."""
        return self.attempts[-1] if self.attempts and self.attempts[-1].state is state else None

    def with_attempt(self, changed: Attempt) -> Self:
        return self.but(attempts=replacing(self.attempts, changed))


class Hold(Record):
    """Lists a pending order under its tournament, by deadline."""

    order_id: str
    section_ids: list[str]
    until: datetime


class Activity(Record):
    """Who changed what, and when. Written once and never changed."""

    id: str
    tournament_id: str
    subject_id: str  # an entry or an order
    what: str
    by: str | None = None  # None for a guest, and for Clubknight itself
    by_account_id: str | None = None
    at: datetime
