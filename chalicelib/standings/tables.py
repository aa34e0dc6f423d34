"""Standings: what pages show, and what prizes and seasons are settled on.

These hold birth dates and genders, for categories. A view decides what an audience sees.
"""

from datetime import datetime
from fractions import Fraction
from typing import Any

from chalicelib.core.models import Value
from chalicelib.players.models import Gender, Title
from chalicelib.results.crosstable import Game, TeamMatch, score_after
from chalicelib.results.models import Scoring
from chalicelib.results.packing import Packed
from chalicelib.results.tiebreak_codes import Tiebreak


class Person(Value):
    entry_id: str | None = None  # None for a line of a file that was kept without an entry
    player_id: str | None = None  # the club's player
    name: str
    rating: int | None = None


class Replaced(Person):
    """Held a slot until a substitution, and has no score of their own."""

    last_round: int


class Standing(Person):
    """One slot, under the name of the player who finished in it."""

    place: int  # from 1. Only stated places can be shared.
    start: int
    points: Fraction
    scored: bool = True  # False for a place that was given with no points, which are then 0
    tiebreaks: dict[Tiebreak, Fraction] = {}
    performance: int | None = None  # None without a game against a rated player
    games: dict[int, Game] = {}  # by round
    withdrawn: bool = False
    re_entered: bool = False  # withdrawn to play on under another entry
    replaced: list[Replaced] = []  # earliest first
    title: Title | None = None
    team: str | None = None
    board: int | None = None
    gender: Gender | None = None  # on record: their answer, or else their federation's
    birth_date: str | None = None
    grade: str | None = None

    def points_after(self, round_number: int) -> Fraction:
        return score_after(self.games, round_number)

    def held_in(self, round_number: int) -> Person:
        return next((each for each in self.replaced if round_number <= each.last_round), self)


class TeamStanding(Value):
    place: int
    name: str
    points: Fraction  # whichever kind the teams are ranked by
    game_points: Fraction  # in an individual event, the best scores added up
    match_points: int | None = None  # in a team event
    tiebreak: Fraction  # Sonneborn-Berger; in an individual event, the first one, added up
    matches: list[TeamMatch] = []
    members: list[int]  # start numbers: by board, or those whose scores count


class BoardStanding(Person):
    place: int
    start: int
    team: str
    points: Fraction
    games: int
    percentage: Fraction


class SectionStandings(Value):
    """A section that is split into quads has one of these for each."""

    section_id: str
    quad: int | None = None
    name: str
    rounds: int = 0  # the last that is paired
    tiebreaks: list[Tiebreak] = []
    ranks_are_stated: bool = False  # by a file or by a director, and not worked out here
    stale: bool = False  # results have changed since those ranks were stated
    players: list[Standing] = []  # by place
    teams: list[TeamStanding] = []
    boards: dict[int, list[BoardStanding]] = {}  # in a team event; only those with enough games

    @property
    def out_of(self) -> int:
        """What a place is out of. An entry given up for a re-entry is listed last, uncounted."""
        if self.ranks_are_stated:
            return len(self.players)
        return sum(not each.re_entered for each in self.players)


class Standings(Packed):
    """Stored only by completion."""

    format: int = 2
    tournament_id: str
    scoring: Scoring
    sections: list[SectionStandings]  # every section, with results or without, in order
    completed_at: datetime | None = None

    @classmethod
    def upgrade(cls, item: dict[str, Any]) -> dict[str, Any]:
        """In format 1, places that were given alone had scores of 0."""
        for section in item["sections"]:
            players = section.get("players", [])
            if not any(each.get("games") or Fraction(each["points"]) for each in players):
                section["players"] = [each | {"scored": False} for each in players]
        return item

    @property
    def is_completed(self) -> bool:
        return self.completed_at is not None

    @property
    def is_stale(self) -> bool:
        return any(section.stale for section in self.sections)

    @property
    def players(self) -> list[Standing]:
        return [player for section in self.sections for player in section.players]

    def of_section(self, section_id: str) -> list[SectionStandings]:
        return [section for section in self.sections if section.section_id == section_id]
