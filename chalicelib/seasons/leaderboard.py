"""A leaderboard as it is stored: worked out once for each change, and read in one Query."""

from collections import Counter
from datetime import date
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from chalicelib.core.models import Value
from chalicelib.core.words import counted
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
    attendance: bool = False  # an automatic bonus that counts from dropped results too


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
    earlier_base: str | None = None  # in words, if its base points are not the season's
    lacks_scores: bool = False  # it adds scores up, and has places that were given alone


class Leaderboard(Packed):
    format: int = 2
    worked_out_from: int = 0  # the version of the season's Contents
    events: list[CountedEvent] = []  # earliest first
    columns: Columns = Columns()
    rows: list[SeasonStanding] = []
    progress: dict[str, list[Decimal]] = {}  # the leaders' points after each event
    left_off: int = 0  # players past the limit
    has_lookalikes: bool = True  # two of its players may be one, or that was not looked into

    @property
    def outdated(self) -> list[CountedEvent]:
        return [event for event in self.events if event.is_outdated]

    def base_in_words(self, current: str, *, closed: bool) -> str:
        """What made the points, which is not the season's rule if that has since been changed."""
        used = Counter(event.earlier_base or current for event in self.events)
        if used.keys() <= {current}:
            return current
        said = [f"In {counted(times, 'event')}: {words}" for words, times in used.items()]
        return " ".join(said if closed else [*said, f"In events still to come: {current}"])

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


class KeptResult(NamedTuple):
    tournament_id: str
    place: int | None
    score: Decimal | None
    base: str  # an exact fraction, which pydantic cannot write from inside a tuple
    bonuses: dict[str, Decimal]  # by column id
    counted: bool
    attendance: Decimal = Decimal(0)  # of those bonuses


class ResultsOfRows(Packed):
    """What lies behind a few neighboring rows. Its version is that of the season's Contents."""

    by_player: dict[str, list[KeptResult]] = {}
