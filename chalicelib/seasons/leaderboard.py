"""A leaderboard as it is stored: worked out once for each change, and read in one Query."""

from datetime import date
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

from chalicelib.core.models import Value
from chalicelib.results.packing import Packed
from chalicelib.seasons.points.ranking import shared_ranks


class Unranked(StrEnum):
    TOO_FEW_EVENTS = "too_few_events"
    NOT_A_MEMBER = "not_a_member"


class BonusColumn(Value):
    id: str
    label: str  # B1, R1 or O1
    name: str
    description: str | None = None


class Columns(Value):
    manual: list[BonusColumn] = []
    automatic: list[BonusColumn] = []
    outside: list[BonusColumn] = []


class SeasonStanding(Value):
    player_id: str
    name: str
    rank: int | None = None
    previous_rank: int | None = None  # before the last event
    unranked: Unranked | None = None
    played: int
    points: Fraction
    bonuses: dict[str, Decimal] = {}  # by column id
    categories: list[str] = []
    undecided: list[str] = []  # categories that leave them out only for want of an answer


class CountedEvent(Value):
    tournament_id: str
    name: str
    held_on: date
    is_outdated: bool = False  # it is scored by earlier rules than the season's
    lacks_scores: bool = False  # it adds scores up, and has places that were given alone


class Leaderboard(Packed):
    format: int = 2
    worked_out_from: int = 0  # the version of the season's Contents
    events: list[CountedEvent] = []  # earliest first
    columns: Columns = Columns()
    rows: list[SeasonStanding] = []
    progress: dict[str, list[Decimal]] = {}  # the leaders' points after each event
    left_off: int = 0  # players past the limit

    @property
    def outdated(self) -> list[CountedEvent]:
        return [event for event in self.events if event.is_outdated]

    def of_category(self, category_id: str | None) -> list[SeasonStanding]:
        """Its members, ranked among themselves."""
        if not category_id:
            return self.rows
        rows = [row for row in self.rows if category_id in row.categories]
        now = shared_ranks({row.player_id: -row.rank for row in rows if row.rank})
        before = shared_ranks({r.player_id: -r.previous_rank for r in rows if r.previous_rank})
        return [
            r.but(rank=now.get(r.player_id), previous_rank=before.get(r.player_id)) for r in rows
        ]
