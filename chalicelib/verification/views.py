from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.ratings.sources import Source
from chalicelib.registrations.models import Entry
from chalicelib.verification.models import Change


class PlayerLine(View):
    entry_id: str
    name: str
    section_id: str


class ChangeView(PlayerLine):
    rating_before: int | None
    rating_after: int | None
    title_before: str | None
    title_after: str | None

    @classmethod
    def of(cls, change: Change, entry: Entry) -> Self:
        return cls.showing(change, entry, name=str(entry.player.name))


class ConcernView(PlayerLine):
    concern: str
    has_email: bool

    @classmethod
    def of(cls, entry: Entry, concern: str) -> Self:
        named = {"entry_id": entry.id, "name": str(entry.player.name)}
        return cls.showing(entry, concern=concern, has_email=bool(entry.email), **named)


class RefreshView(View):
    started_at: datetime
    finished_at: datetime | None
    total: int = Field(description="The players who have a federation id.")
    done: int
    unchecked: int = Field(description="Those of them for whom a service never answered.")
    given_up_on: list[Source]
    changes: list[ChangeView]


class RatingsView(View):
    """A tournament's ratings, for its directors."""

    supplement: str | None
    freezes_at: datetime
    frozen: bool
    refresh: RefreshView | None = Field(description="The latest.")
    misfits: list[ConcernView] = Field(description="Whose rating does not fit their section.")
    memberships: list[ConcernView] = Field(description="Whose will not last the tournament.")
    doubts: list[ConcernView] = Field(description="Whose id is unverified, unknown or another's.")
    version: int


class RemindersView(View):
    emailed: int
    without_email: int
