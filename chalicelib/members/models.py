from datetime import date, datetime
from enum import StrEnum
from typing import ClassVar

from chalicelib.clubs.models import MembershipPlan
from chalicelib.core.models import Record, Value
from chalicelib.core.money import Currency, Money
from chalicelib.outbox.models import Job
from chalicelib.payments.models import Books, PaymentAt, Shares
from chalicelib.payments.payable import Payable
from chalicelib.players.models import PlayerDetails


class Joiner(Value):
    """Someone whom dues are for. The id replaces the details once their player is found."""

    details: PlayerDetails | None = None
    player_id: str | None = None


class DuesLine(Value):
    """One plan in an order, as it was sold."""

    id: str  # also that of its share of the payment, and of the dues once they are paid
    plan: MembershipPlan
    people: list[Joiner] = []
    entry_ids: list[str] = []  # in an order of entries, in place of the people

    @property
    def charge(self) -> tuple[str, Money]:
        return f"Membership: {self.plan.name}", self.plan.price


class Dues(Record):
    """One plan that has been paid for, for one player or a family."""

    id: str
    club_id: str
    plan: MembershipPlan
    people: list[Joiner]
    email: str | None = None  # the payer's
    order_id: str | None = None  # unless it came with entries, or was recorded
    payment: PaymentAt | None = None  # None for a free plan
    recorded_by: str | None = None
    paid_at: datetime
    paid_on: date  # in the club's time zone
    is_confirmed: bool = False  # its letter has been asked for


class MembershipTerm(Value):
    """Something that moved a membership's end: dues, an import or a director's correction."""

    at: datetime
    on: date
    dues_id: str | None = None
    plan: MembershipPlan | None = None
    ends_on: date | None = None  # where there is no plan
    corrects: list[str] = []  # the players whose earlier terms a correction replaces
    is_void: bool = False  # its money has gone back
    by: str | None = None

    @property
    def is_correction(self) -> bool:
        return bool(self.corrects)


class Membership(Record):
    """Stays under the id that it was given to, so a merge and its undoing need change nothing."""

    club_id: str
    player_id: str
    terms: list[MembershipTerm] = []
    details: PlayerDetails | None = None  # as they joined. The player is drawn from these too.
    email: str | None = None
    reminded: str | None = None  # the last reminder that was sent


class MembersKept(Record):
    """Says that a club has plans or members, and lists it for the daily reminders."""

    club_id: str


class DuesOrderStatus(StrEnum):
    PENDING_PAYMENT = "pending_payment"
    PAID = "paid"
    EXPIRED = "expired"
    REFUNDED = "refunded"  # its money came too late


class DuesOrder(Payable):
    club_id: str
    status: DuesOrderStatus
    lines: list[DuesLine]
    currency: Currency
    placed_at: datetime
    request_hash: str | None = None  # tells a repeated request from a reused idempotency key

    @property
    def books(self) -> Books:
        return Books(club_id=self.club_id)

    @property
    def is_held(self) -> bool:
        return self.status is DuesOrderStatus.PENDING_PAYMENT

    @property
    def total(self) -> Money:
        return Money.total(self.shares.values(), self.currency)

    @property
    def shares(self) -> Shares:
        return {line.id: line.plan.price for line in self.lines}

    @property
    def fee_units(self) -> dict[str, int]:
        return {line.id: 1 for line in self.lines}

    @property
    def charges(self) -> list[tuple[str, Money]]:
        return [line.charge for line in self.lines]


class ApplyDues(Job):
    """They have been paid, or their payment has changed."""

    kind: ClassVar[str] = "apply_dues"

    club_id: str
    dues_id: str


class ConfirmDues(Job):
    kind: ClassVar[str] = "confirm_dues"

    club_id: str
    dues_id: str


class LateDues(Job, PaymentAt):
    kind: ClassVar[str] = "late_dues"

    order_id: str


class RemindMembers(Job):
    kind: ClassVar[str] = "remind_members"

    club_id: str


class ListedMember(Value):
    """A row of a file of members."""

    player_id: str  # the club's player, or the id to give them if they are new
    details: PlayerDetails
    email: str | None = None
    ends_on: date


class AddListedMembers(Job):
    kind: ClassVar[str] = "add_listed_members"

    club_id: str
    members: list[ListedMember]
    by: str
