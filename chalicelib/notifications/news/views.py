from datetime import date, datetime
from typing import Literal

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.notifications.news.models import Readers


class NewsPreview(View):
    recipients: int = Field(description="Addresses, so a family counts once.")
    players: int = Field(description="Those whom the addresses stand for.")
    without_email: int = Field(description="Players.")
    unsubscribed: int = Field(description="Addresses.")
    stopped: int = Field(description="Addresses that bounced or complained.")
    daily_limit: int
    left_today: int
    subject: str
    text: str


class NewsletterView(View):
    id: str
    to: list[Readers]
    entered_since: date | None
    subject: str
    message: str
    by: str
    written_at: datetime
    recipients: int = Field(description="Addresses, when it was written.")
    sent: int = Field(description="Letters that have been queued.")
    status: Literal["sending", "waiting", "sent", "stopped"] = Field(
        description="It is waiting once the day's limit is reached."
    )
