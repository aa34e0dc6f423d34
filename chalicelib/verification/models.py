from datetime import datetime
from enum import StrEnum
from typing import ClassVar

from chalicelib.core.models import Record
from chalicelib.outbox.models import Job
from chalicelib.ratings.sources import Source


class Unverified(Record):
    """Lists an entry whose ids have yet to be checked."""

    entry_id: str
    waiting_for: list[Source]


class Backlog(Record):
    """Revised with each addition, so that only the job that was posted last works through it."""

    version: int = 0


class VerifyEntries(Job):
    kind: ClassVar[str] = "verify_entries"

    tournament_id: str
    backlog_version: int
    stalls: int = 0  # runs in a row that got nowhere


class Refresh(Record):
    """A tournament's latest refresh. It goes through the entries in the order of their ids."""

    id: str
    tournament_id: str
    started_at: datetime
    finished_at: datetime | None = None
    total: int
    done: int = 0
    last_entry_id: str | None = None
    stalls: int = 0
    given_up_on: list[Source] = []
    unchecked: int = 0  # players, because of those


class RefreshRatings(Job):
    kind: ClassVar[str] = "refresh_ratings"

    tournament_id: str
    refresh_id: str


class Change(Record):
    """What a refresh changed in one entry. Ratings are those of the entry's section."""

    entry_id: str
    rating_before: int | None = None
    rating_after: int | None = None
    title_before: str | None = None
    title_after: str | None = None


class Concern(StrEnum):
    MEMBERSHIP = "membership"
    SECTION = "section"


class RemindPlayers(Job):
    kind: ClassVar[str] = "remind_players"

    tournament_id: str
    about: Concern
    asked_at: datetime
