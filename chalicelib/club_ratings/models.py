from datetime import date, datetime
from enum import StrEnum
from typing import ClassVar, NamedTuple

from chalicelib.club_ratings.elo import Bout, RatingStep
from chalicelib.core.models import Record
from chalicelib.outbox.models import Job
from chalicelib.results.packing import Packed


class RatingChanges(Record):
    """Revised with every change that bears on a club's ratings, so changes take turns, and the
    list is current exactly when it was worked out from this version."""

    version: int = 0
    club_id: str


class EventToRate(Record):
    """A tournament whose games or players are to be read again."""

    tournament_id: str


class RatedEvent(Packed):
    """What is kept of a tournament that has been completed. It holds no player's name."""

    tournament_id: str
    name: str
    on: date
    completed_at: datetime  # the first time, so that a correction keeps its turn in the day
    bouts: list[Bout] = []  # none while it is reopened, or once it is canceled
    entered_with: dict[str, int] = {}  # ratings, by player id
    counts: bool = True


class ByDirector(Record):
    """It is never changed or deleted. One that was a mistake is voided."""

    id: str
    on: date
    by: str
    at: datetime
    voided_by: str | None = None
    voided_at: datetime | None = None


class CasualResult(StrEnum):
    WHITE_WON = "1-0"
    DRAW = "1/2-1/2"
    BLACK_WON = "0-1"

    @property
    def whites_halves(self) -> int:
        return {self.WHITE_WON: 2, self.DRAW: 1, self.BLACK_WON: 0}[self]


class CasualGame(ByDirector):
    white_id: str
    black_id: str
    result: CasualResult


class RatingOverride(ByDirector):
    player_id: str
    rating: int
    reason: str | None = None  # None once the player is erased


class RatedPlayerRow(NamedTuple):
    player_id: str
    name: str
    rank: int | None  # None while the rating is provisional
    rating: int
    games: int
    change: int  # in their last step
    changed_on: date


class ClubRatingList(Packed):
    worked_out_from: int = 0  # the version of RatingChanges
    rows: list[RatedPlayerRow] = []
    games: int = 0


class RatingHistory(Packed):
    player_id: str
    steps: list[RatingStep] = []


class ClubRatingsChanged(Job):
    kind: ClassVar[str] = "club_ratings_changed"

    club_id: str
