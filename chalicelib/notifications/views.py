from datetime import datetime

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.notifications.models import MailKind


class SubscriptionView(View):
    subscribed: bool


class AnnouncementView(View):
    id: str
    subject: str
    message: str
    section_id: str | None
    unpaid_only: bool
    no_shows_too: bool
    waitlist_too: bool
    by: str | None = Field(description="Null for the reminder.")
    recipients: int = Field(description="Addresses, so a family counts once.")
    sent_at: datetime


class RecipientCount(View):
    recipients: int = Field(description="Addresses, so a family counts once.")
    players: int = Field(description="Those whom the addresses stand for.")
    without_email: int
    no_shows_left_out: int
    waitlisted_left_out: int


class MailChoiceView(View):
    club: str
    kind: MailKind
    about: str = Field(description="The kind, in words.")
    wanted: bool
