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


class PageDetailsView(View):
    description: str | None
    accent: str | None
    address: str | None
    contact_email: str | None
    contact_phone: str | None
    website: str | None
    privacy_terms: str | None
    refund_terms: str | None


class ClubSettings(PageDetailsView, OfficialsView, PublicClub):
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
