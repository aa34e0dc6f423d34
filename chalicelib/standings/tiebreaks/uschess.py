"""US Chess's tiebreaks. Scores are kept in half-points."""

from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from chalicelib.results.crosstable import Crosstable, Game, Participant

_TWO_DROPPED_FROM_ROUNDS = 9


class UsChessTiebreaks:
    def __init__(self, table: Crosstable) -> None:
        self._table = table

    def modified_median(self, player: Participant) -> Fraction:
        rounds = self._table.rounds_played
        dropped = 2 if rounds >= _TWO_DROPPED_FROM_ROUNDS else 1
        above_even = sum(game.halves for game in self._rounds[player.start]) - rounds
        scores = sorted(self._opposition(player))
        if above_even >= 0:
            scores = scores[dropped:]
        if above_even <= 0:
            scores = scores[:-dropped]
        return Fraction(sum(scores), 2)

    def solkoff(self, player: Participant) -> Fraction:
        return Fraction(sum(self._opposition(player)), 2)

    def cumulative(self, player: Participant) -> Fraction:
        return Fraction(self._cumulative[player.start], 2)

    def cumulative_of_opposition(self, player: Participant) -> Fraction:
        met = filter(None, map(_met, self._rounds[player.start]))
        return Fraction(sum(self._cumulative[opponent] for opponent in met), 2)

    def _opposition(self, player: Participant) -> list[int]:
        met = map(_met, self._rounds[player.start])
        return [self._adjusted[opponent] if opponent else 0 for opponent in met]

    @cached_property
    def _rounds(self) -> dict[int, list[Game]]:
        numbers = range(1, self._table.rounds_played + 1)
        return {p.start: [p.game(number) for number in numbers] for p in self._table.players}

    @cached_property
    def _adjusted(self) -> dict[int, int]:
        return {
            start: sum(game.halves if _met(game) else 1 for game in rounds)
            for start, rounds in self._rounds.items()
        }

    @cached_property
    def _cumulative(self) -> dict[int, int]:
        return {
            start: sum(accumulate(game.halves for game in rounds))
            - sum(game.halves for game in rounds if not game.was_played)
            for start, rounds in self._rounds.items()
        }


def _met(game: Game) -> int | None:
    return game.opponent if game.was_played or game.is_pending else None
