from datetime import datetime

from chalicelib.clubs.models import Plan, Role, RuleBook, StripeStatus
from chalicelib.core.models import View
from chalicelib.core.money import Currency


class PublicClub(View):
    id: str
    name: str


class MyClub(PublicClub):
    role: Role


class OfficialsView(View):
    uscf_affiliate_id: str | None
    chief_td_id: str | None
    assistant_td_id: str | None
    other_td_ids: list[str]
    chief_arbiter: str | None
    deputy_arbiter: str | None
    host_federation: str | None


class ClubSettings(OfficialsView, PublicClub):
    timezone: str
    currency: Currency
    rule_book: RuleBook | None
    plan: Plan
    stripe_status: StripeStatus
    version: int


class MemberView(View):
    id: str
    email: str
    name: str | None
    role: Role
    disabled: bool  # by the site's operator


class InvitationView(View):
    id: str
    email: str
    role: Role
    expires_at: datetime


class OnboardingLink(View):
    url: str
