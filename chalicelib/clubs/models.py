from datetime import date, datetime
from enum import StrEnum
from typing import ClassVar
from zoneinfo import ZoneInfo

from chalicelib.clubs.page.models import ClubFace
from chalicelib.clubs.rating_terms import RatingTerms
from chalicelib.core.clock import say_date
from chalicelib.core.errors import Conflict
from chalicelib.core.models import Record, Value
from chalicelib.core.money import Currency, Money
from chalicelib.core.words import counted
from chalicelib.outbox.models import Job


class Role(StrEnum):
    """From least to most: each can do all that those before it can."""

    MEMBER = "member"
    TD = "td"
    ADMIN = "admin"
    OWNER = "owner"

    def covers(self, other: "Role") -> bool:
        return list(Role).index(self) >= list(Role).index(other)

    @property
    def label(self) -> str:
        return "Tournament director" if self is Role.TD else self.capitalize()


class Plan(StrEnum):
    FREE = "free"
    CLUB = "club"
    PRO = "pro"


class StripeStatus(StrEnum):
    NOT_CONNECTED = "not_connected"
    INCOMPLETE = "incomplete"
    ACTIVE = "active"


class PaymentsUnavailable(Conflict):
    def __init__(self) -> None:
        super().__init__("payments_unavailable", "This club cannot take card payments just now.")


class RuleBook(StrEnum):
    """Gives a new tournament its pairing rules, tiebreaks and prize rules."""

    USCHESS = "uschess"
    FIDE = "fide"


class Officials(Value):
    """Who answers for a rating report. A club's stand in for those that a tournament lacks."""

    uscf_affiliate_id: str | None = None
    chief_td_id: str | None = None
    assistant_td_id: str | None = None
    other_td_ids: list[str] = []
    chief_arbiter: str | None = None
    deputy_arbiter: str | None = None
    host_federation: str | None = None

    def or_else(self, usual: "Officials") -> "Officials":
        names = Officials.model_fields
        return Officials(**{name: getattr(self, name) or getattr(usual, name) for name in names})


class MembershipPlan(Value):
    """Runs for some months, or else to a fixed day."""

    id: str
    name: str
    price: Money
    months: int | None = None
    ends_on: date | None = None
    covers: int = 1  # how many people the price is for

    @property
    def described(self) -> str:
        """Such as "12 months, for up to 4 people"."""
        runs = counted(self.months or 0, "month")
        if self.ends_on:
            runs = f"Through {say_date(self.ends_on)}"
        return f"{runs}, for up to {self.covers} people" if self.covers > 1 else runs


class Club(Record, Officials, ClubFace):
    format: int = 2

    id: str  # also its address: /clubs/ID
    name: str
    timezone: str
    currency: Currency
    rule_book: RuleBook | None = None
    rating: RatingTerms = RatingTerms()
    plan: Plan = Plan.FREE
    stripe_account: str | None = None
    stripe_status: StripeStatus = StripeStatus.NOT_CONNECTED
    stripe_is_test: bool | None = None  # the mode that it last connected in, where that is known
    former_stripe_account: str | None = None
    membership_plans: list[MembershipPlan] = []
    is_counted: bool = False  # among the site's clubs. An earlier release's may not be yet.
    created_at: datetime

    @property
    def logo_path(self) -> str | None:
        return self.logo_stamp and f"/static/clubs/{self.id}/logo?v={self.logo_stamp}"

    @property
    def takes_cards(self) -> bool:
        return self.stripe_status is StripeStatus.ACTIVE

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def day_at(self, instant: datetime) -> date:
        return instant.astimezone(self.zone).date()

    def plans_on_sale(self, now: datetime) -> list[MembershipPlan]:
        today = self.day_at(now)
        return [each for each in self.membership_plans if today <= (each.ends_on or today)]

    def disconnected(self) -> "Club":
        return self.but(
            stripe_account=None,
            stripe_status=StripeStatus.NOT_CONNECTED,
            former_stripe_account=self.stripe_account or self.former_stripe_account,
        )

    def account_to_charge(self) -> str:
        if not (self.takes_cards and self.stripe_account):
            raise PaymentsUnavailable
        return self.stripe_account


class ClubRole(Record):
    club_id: str
    account_id: str
    role: Role


class MembersChanged(Job):
    """Someone has joined or left."""

    kind: ClassVar[str] = "members_changed"

    club_id: str


class Invitation(Record):
    format: int = 2

    id: str
    club_id: str
    email: str
    role: Role
    invited_by: str
    inviter_id: str | None = None  # format 1 knows them only by the name above
    expires_at: datetime


class StripeAccountOwner(Record):
    """Leads from the account in a Stripe event back to its club."""

    club_id: str


class ClubCreators(Record):
    """Who may create clubs on this site."""

    only: list[str] | None = None  # addresses and @domains; None is anyone

    def include(self, email: str) -> bool:
        return self.only is None or email in self.only or email[email.rfind("@") :] in self.only
