from datetime import datetime, timedelta
from typing import ClassVar, Literal

from pydantic import Field

from chalicelib.core.models import Record, View
from chalicelib.outbox.models import Job

KEPT_FOR = timedelta(days=1)  # as the bucket's rule for downloads/ has it
LONGEST_WAIT = timedelta(minutes=15)

DownloadStatus = Literal["none", "preparing", "ready", "failed"]


class ClubDownload(Record):
    """The latest that was asked for."""

    id: str
    club_id: str
    asked_by: str
    asked_at: datetime
    is_ready: bool = False

    @property
    def file(self) -> str:
        return f"downloads/{self.club_id}/{self.id}.zip"

    def status_at(self, now: datetime) -> DownloadStatus:
        if now > self.asked_at + KEPT_FOR:
            return "none"
        if self.is_ready:
            return "ready"
        return "preparing" if now < self.asked_at + LONGEST_WAIT else "failed"


class PrepareDownload(Job):
    kind: ClassVar[str] = "prepare_download"

    club_id: str


class ClubDownloadView(View):
    status: DownloadStatus
    asked_at: datetime | None
    url: str | None = Field(description="Of the zip, once it is ready. Good for five minutes.")
