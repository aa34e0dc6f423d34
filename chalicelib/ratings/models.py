from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from chalicelib.core.models import Record
from chalicelib.gateways.chess_sites.types import RatedPlayer
from chalicelib.uploads.life_cycle import UploadedFile


class Service(StrEnum):
    """Whom we ask, and so whose limits we keep to."""

    USCHESS = "uschess"
    LICHESS = "lichess"
    FIDE = "fide"  # Lichess's copy of the list, which has a limit of its own
    CHESSCOM = "chesscom"


class Answer(Record):
    """What a service said to one question. With nobody in it, it said that there is nobody."""

    format: int = 2
    players: list[RatedPlayer]
    asked_at: datetime


class Pace(Record):
    """How much every running function, together, has lately asked of one service."""

    sent: list[int] = []  # when, in milliseconds since 1970, oldest first
    taken_by: str | None = None
    taken_until: datetime | None = None
    wanted_until: datetime | None = None  # by someone at a form
    paused_until: datetime | None = None


class EventRatings(Record):
    """Which ratings a tournament goes by. Version 0 is the default, which nobody has saved."""

    version: int = 0
    supplement: date | None = None  # the first of its month. None: US Chess's current ratings.


class NwsrsList(Record):
    """The NWSRS ratings file that a club uploaded last."""

    id: str
    club_id: str
    players: int
    parts: int
    uploaded_at: datetime


class Listed(NamedTuple):
    given_name: str
    family_name: str
    rating: int  # 0 is unrated


class NwsrsPart(Record):
    players: dict[str, Listed]  # by the last four characters of their id


class NwsrsUpload(UploadedFile):
    """A club's latest attempt to replace its list."""

    format: int = 2
    club_id: str
    unread_lines: int = 0
    first_unread_line: int | None = None
