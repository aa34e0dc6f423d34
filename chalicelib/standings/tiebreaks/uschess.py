"""US Chess's tie-breaks."""

from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from chalicelib.standings.crosstable import HALF, ZERO, Crosstable, Game, Player, total

_TWO_DROPPED_FROM_ROUNDS = 9


class UsChess:
    def __init__(self, table: Crosstable) -> None:
        self._table = table

    def modified_median(self, player: Player) -> Fraction:
        rounds = self._table.rounds_played
        dropped = 2 if rounds >= _TWO_DROPPED_FROM_ROUNDS else 1
        above_even = total(game.points for game in self._rounds[player.start]) - HALF * rounds
        scores = sorted(self._opposition(player))
        if above_even >= 0:
            scores = scores[dropped:]
        if above_even <= 0:
            scores = scores[:-dropped]
        return total(scores)

    def solkoff(self, player: Player) -> Fraction:
        return total(self._opposition(player))

    def cumulative(self, player: Player) -> Fraction:
        return self._cumulative[player.start]

    def cumulative_of_opposition(self, player: Player) -> Fraction:
        met = filter(None, map(_met, self._rounds[player.start]))
        return total(self._cumulative[opponent] for opponent in met)

    def _opposition(self, player: Player) -> list[Fraction]:
        met = map(_met, self._rounds[player.start])
        return [self._adjusted[opponent] if opponent else ZERO for opponent in met]

    @cached_property
    def _rounds(self) -> dict[int, list[Game]]:
        numbers = range(1, self._table.rounds_played + 1)
        return {p.start: [p.game(number) for number in numbers] for p in self._table.players}

    @cached_property
    def _adjusted(self) -> dict[int, Fraction]:
        return {
            start: total(game.points if _met(game) else HALF for game in rounds)
            for start, rounds in self._rounds.items()
        }

    @cached_property
    def _cumulative(self) -> dict[int, Fraction]:
        return {
            start: total(accumulate(game.points for game in rounds))
            - total(game.points for game in rounds if not game.was_played)
            for start, rounds in self._rounds.items()
        }


def _met(game: Game) -> int | None:
    return game.opponent if game.was_played or game.is_pending else None
