from datetime import datetime
from typing import ClassVar

from chalicelib.core.models import Record, Value
from chalicelib.outbox.models import Job
from chalicelib.results.models import Scoring
from chalicelib.results.tiebreak_codes import Tiebreak


class Pulse(Record):
    """All that a poll reads. Its being there means that somebody follows the tournament."""

    changes: int = 0  # to anything that the hall or the desk shows
    edition: int = 0  # raised once the pieces show something new
    contents: str = ""  # their digest
    is_public: bool = False
    is_draft: bool = False
    has_results: bool = False
    marks: int = 0  # of changes, since the latest turn began
    wanted: bool = False  # a change or a viewer has asked for another turn
    asked_at: datetime | None = None
    turn: int = 0
    busy_until: datetime | None = None

    @property
    def is_settled(self) -> bool:
        return not (self.wanted or self.busy_until)


class SectionOutline(Value):
    id: str
    entrants: int = 0
    players: int = 0  # in its standings
    rounds: int = 0  # the last that is paired
    round: int = 1  # the one that is being played
    last_round: int = 0  # the last that is paired, or a later one whose byes are in the points
    games_going_on: int = 0  # in the round that is being played
    quads: list[int] = []
    has_teams: bool = False
    tiebreaks: list[Tiebreak] = []
    ranks_are_stated: bool = False
    stale: bool = False


class CategoryOutline(Value):
    id: str
    name: str
    is_public: bool


class Outline(Record):
    """What every view needs beside its own piece. It names no player."""

    tournament_version: int
    results_version: int
    seats_taken: int
    show_teams: bool
    scoring: Scoring
    completed_at: datetime | None = None
    sections: list[SectionOutline]
    categories: list[CategoryOutline] = []
    has_prizes: bool = False
    people: int  # how many have a card

    @property
    def has_results(self) -> bool:
        return any(section.players for section in self.sections)


class Piece(Record):
    """Some rows of one list, as compressed JSON."""

    name: str
    number: int  # from 1
    total: int  # of rows in the whole list
    text: str


class Notice(Record):
    version: int = 0
    text: str | None = None
    pinned_at: datetime | None = None


class HallChanged(Job):
    kind: ClassVar[str] = "hall_changed"

    tournament_id: str
