"""A section's players and their games. Every file is read into this, and every rule reads it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Self

from chalicelib.core.models import Value
from chalicelib.players.models import Gender, Title

ZERO, HALF, ONE = Fraction(0), Fraction(1, 2), Fraction(1)


class Result(StrEnum):
    """One player's side of one round."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    FORFEIT_WIN = "forfeit_win"
    FORFEIT_LOSS = "forfeit_loss"
    PAIRING_BYE = "pairing_bye"  # the odd player out
    FULL_BYE = "full_bye"
    HALF_BYE = "half_bye"
    ZERO_BYE = "zero_bye"
    PENDING = "pending"  # paired, with no result yet


class Colour(StrEnum):
    WHITE = "white"
    BLACK = "black"


_HALVES = dict.fromkeys(Result, 0) | {
    Result.WIN: 2,
    Result.FORFEIT_WIN: 2,
    Result.PAIRING_BYE: 2,
    Result.FULL_BYE: 2,
    Result.DRAW: 1,
    Result.HALF_BYE: 1,
}
_PLAYED = {Result.WIN, Result.DRAW, Result.LOSS}
_FORFEITS = {Result.FORFEIT_WIN, Result.FORFEIT_LOSS}


@dataclass(frozen=True, slots=True)
class Game:
    result: Result
    opponent: int | None = None  # their start number
    colour: Colour | None = None
    board: int | None = None
    rated: bool = True
    odd_one_out: bool = False  # marks the odd player's bye where it is worth less than a point

    @property
    def points(self) -> Fraction:
        return (ZERO, HALF, ONE)[self.halves]

    @property
    def halves(self) -> int:
        """The points, doubled. Whole numbers are as exact as fractions, and much faster to add."""
        return _HALVES[self.result]

    @property
    def was_played(self) -> bool:
        return self.result in _PLAYED

    @property
    def is_pending(self) -> bool:
        return self.result is Result.PENDING

    @property
    def is_pairing_bye(self) -> bool:
        return self.result is Result.PAIRING_BYE or self.odd_one_out

    @property
    def is_forfeit(self) -> bool:
        return self.result in _FORFEITS and self.opponent is not None


ABSENT = Game(Result.ZERO_BYE)


@dataclass(frozen=True, slots=True)
class Participant:
    start: int
    name: str  # as a file has it; "Family, Given" when it comes from an entry
    rating: int | None = None
    title: Title | None = None
    games: dict[int, Game] = field(default_factory=dict)  # by round; a gap is an absence
    stated_points: Fraction | None = None
    stated_rank: int | None = None
    team: str | None = None
    board: int | None = None  # their place in the team's order
    quad: int | None = None  # each quad is ranked by itself
    entry_id: str | None = None
    last_round: int | None = None  # of a line that has no entry to withdraw
    fide_id: str | None = None
    uscf_id: str | None = None
    nwsrs_id: str | None = None
    federation: str | None = None  # in FIDE
    lichess_username: str | None = None
    gender: Gender | None = None
    birth_date: str | None = None
    grade: str | None = None
    expires_on: date | None = None  # their US Chess membership
    copied: tuple[str, ...] = ()  # the details that its entry has had, and so answers for

    def game(self, round_number: int) -> Game:
        return self.games.get(round_number, ABSENT)


class TeamMatch(Value):
    round: int
    opponent: str | None = None  # None for a bye
    scored: Fraction
    conceded: Fraction
    match_points: int | None = None  # None until every board has ended


@dataclass(frozen=True)
class Crosstable:
    players: list[Participant] = field(default_factory=list)
    round_robin: bool = False
    # By team: the forfeits and byes that a file gives to the team, and to none of its players.
    unplayed_matches: dict[str, list[TeamMatch]] = field(default_factory=dict)

    @cached_property
    def by_start(self) -> dict[int, Participant]:
        return {player.start: player for player in self.players}

    @cached_property
    def rounds(self) -> int:
        """The last round of which anything is known, if only a bye that was asked for."""
        return max((max(player.games, default=0) for player in self.players), default=0)

    @cached_property
    def rounds_paired(self) -> int:
        games = (each for player in self.players for each in player.games.items())
        return max((number for number, game in games if game.opponent), default=0)

    @cached_property
    def rounds_played(self) -> int:
        """The last round in which a game has ended."""
        games = (each for player in self.players for each in player.games.items())
        return max((n for n, game in games if game.opponent and not game.is_pending), default=0)

    @cached_property
    def has_only_places(self) -> bool:
        stated = (player.stated_rank or player.stated_points for player in self.players)
        return not self.rounds_paired and any(stated)

    def points_of(self, player: Participant) -> Fraction:
        """Games win over stated points, which count only in a table that has no games."""
        if not self.rounds_paired and player.stated_points is not None:
            return player.stated_points
        return score_after(player.games, self.rounds)

    def without_advance_byes(self) -> Self:
        """A bye that was booked for a round that is never played scores nothing."""
        if not self.rounds_paired:
            return self
        return self.having(
            replace(p, games={n: game for n, game in p.games.items() if n <= self.rounds_paired})
            for p in self.players
        )

    def has_score(self, player: Participant) -> bool:
        """Places can be given alone. Where nobody has a point, 0 stood for none."""
        if player.games or not self.has_only_places:
            return True
        return player.stated_points is not None and self._has_stated_points

    @cached_property
    def _has_stated_points(self) -> bool:
        return any(player.stated_points for player in self.players)

    def having(self, players: Iterable[Participant]) -> Self:
        return replace(self, players=sorted(players, key=lambda player: player.start))


def total(points: Iterable[Fraction]) -> Fraction:
    return sum(points, ZERO)


def score_after(games: dict[int, Game], round_number: int) -> Fraction:
    return Fraction(sum(game.halves for n, game in games.items() if n <= round_number), 2)
