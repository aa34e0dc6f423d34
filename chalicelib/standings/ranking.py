"""Puts a crosstable's players in order."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from chalicelib.results.crosstable import ZERO, Crosstable, Participant
from chalicelib.results.section_players import by_rating_then_name
from chalicelib.results.tiebreak_codes import Tiebreak, TiebreakRules
from chalicelib.standings.tiebreaks import direct_encounter
from chalicelib.standings.tiebreaks.catalogue import FIDE_FIGURES, US_CHESS_FIGURES
from chalicelib.standings.tiebreaks.fide import FideTiebreaks
from chalicelib.standings.tiebreaks.uschess import UsChessTiebreaks

Level = list[Participant]  # players whom nothing has parted so far


@dataclass(frozen=True)
class Ranked:
    rank: int  # shared only where it was stated so; each quad counts from 1
    player: Participant
    points: Fraction
    scored: bool
    tiebreaks: dict[Tiebreak, Fraction]
    performance: int | None


def rank(
    table: Crosstable,
    rules: TiebreakRules,
    tiebreaks: Sequence[Tiebreak],
    *,
    as_stated: bool = False,
) -> list[Ranked]:
    """By points, each tiebreak, rating and name. `as_stated` puts stated ranks before all that."""
    points = {player.start: table.points_of(player) for player in table.players}
    figures = _Figures(table, rules)
    levels = [
        level
        for quad in _parted(table.players, lambda player: -(player.quad or 0))
        for level in _parted(quad, lambda player: points[player.start])
    ]
    for tiebreak in tiebreaks:
        levels = [part for level in levels for part in figures.part(level, tiebreak)]
    order = [player for level in levels for player in sorted(level, key=by_rating_then_name)]
    if as_stated:
        order.sort(key=lambda player: (player.stated_rank is None, player.stated_rank or 0))
    return [
        Ranked(
            place,
            player,
            points[player.start],
            table.has_score(player),
            figures.of[player.start],
            figures.performance(player),
        )
        for quad in _parted(order, lambda player: -(player.quad or 0))
        for place, player in (_as_stated(quad, points) if as_stated else enumerate(quad, 1))
    ]


def _as_stated(order: Level, points: dict[int, Fraction]) -> Iterator[tuple[int, Participant]]:
    """1, 1, 3. A file may repeat a rank for those it did not rank, who are not level on points."""
    place = 1
    for (stated, _), run in groupby(order, lambda each: (each.stated_rank, points[each.start])):
        level = list(run)
        yield from ((place if stated else n, player) for n, player in enumerate(level, place))
        place += len(level)


def _parted(players: Level, figure: Callable[[Participant], Fraction | int]) -> list[Level]:
    """Highest first."""
    parts = defaultdict(list)
    for player in players:
        parts[figure(player)].append(player)
    return [parts[each] for each in sorted(parts, reverse=True)]


class _Figures:
    """Works out tiebreaks, and keeps each player's."""

    def __init__(self, table: Crosstable, rules: TiebreakRules) -> None:
        self._fide = FideTiebreaks(table, from_2026=rules is not TiebreakRules.FIDE_2024)
        self._us_chess = UsChessTiebreaks(table)
        self.of: dict[int, dict[Tiebreak, Fraction]] = {p.start: {} for p in table.players}

    def performance(self, player: Participant) -> int | None:
        return int(self._fide.performance(player)) or None

    def part(self, level: Level, tiebreak: Tiebreak) -> list[Level]:
        if tiebreak is Tiebreak.DE:
            return list(self._by_direct_encounter(level))
        for player in level:
            self.of[player.start][tiebreak] = (
                FIDE_FIGURES[tiebreak](self._fide, player)
                if tiebreak in FIDE_FIGURES
                else US_CHESS_FIGURES[tiebreak](self._us_chess, player)
            )
        return _parted(level, lambda player: self.of[player.start][tiebreak])

    def _by_direct_encounter(self, level: Level) -> Iterator[Level]:
        players = {player.start: player for player in level}
        encounters = {
            player.start: direct_encounter.encounters_in(self._fide.games_of(player))
            for player in level
        }
        parts = direct_encounter.separate(list(players), encounters)
        place = 1
        for part in parts:
            for start in part:
                self.of[start][Tiebreak.DE] = Fraction(place) if len(parts) > 1 else ZERO
            place += len(part)
            yield [players[start] for start in part]
