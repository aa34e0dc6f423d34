from datetime import date, datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.gateways.chess_sites.types import RatedPlayer, Rating
from chalicelib.gateways.files import UploadForm
from chalicelib.ratings.findings import official_name
from chalicelib.ratings.models import NwsrsList, NwsrsUpload
from chalicelib.ratings.sources import Source
from chalicelib.uploads.life_cycle import ImportStatus


class RatedPlayerView(View):
    """What anyone may know of a federation's record. That leaves out the gender."""

    id: str
    name: str
    title: str | None
    region: str | None = Field(description="A state, or a national federation.")
    ratings: dict[str, Rating] = Field(description="By speed. One that is missing is unrated.")
    fide_id: str | None = Field(description="On a US Chess record.")
    member_until: date | None
    summary: str = Field(description="The region and the ratings, in words.")

    @classmethod
    def of(cls, record: RatedPlayer) -> Self:
        ratings = [f"{speed} {rating}" for speed, rating in record.ratings.items()] or ["unrated"]
        summary = " · ".join(filter(None, [record.region, ", ".join(ratings)]))
        return cls.showing(record, name=str(official_name(record)), summary=summary)


class OnlineCard(View):
    site: Source
    username: str
    url: str
    status: str = Field(description="found, not_found or unavailable")
    ratings: dict[str, Rating] = Field(description="By speed.")


class NwsrsUploadView(View):
    id: str
    filename: str
    status: ImportStatus
    failure: str | None
    unread_lines: int
    first_unread_line: int | None


class NwsrsView(View):
    players: int = Field(description="In the list that lookups use.")
    uploaded_at: datetime | None
    last_upload: NwsrsUploadView | None

    @classmethod
    def of(cls, ratings: NwsrsList | None, upload: NwsrsUpload | None, now: datetime) -> Self:
        upload = upload and upload.as_of(now)
        return cls(
            players=ratings.players if ratings else 0,
            uploaded_at=ratings.uploaded_at if ratings else None,
            last_upload=NwsrsUploadView.showing(upload) if upload else None,
        )


class NewNwsrsUploadView(View):
    id: str
    upload: UploadForm
