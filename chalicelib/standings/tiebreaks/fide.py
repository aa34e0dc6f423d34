"""FIDE's tiebreaks, as its regulations C.07 define them. Scores are kept in half-points."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import floor
from typing import NamedTuple

from chalicelib.results.crosstable import (
    HALF,
    ONE,
    ZERO,
    Colour,
    Crosstable,
    Game,
    Participant,
    Result,
)

# The rating difference for each share of the points from 0.50 to 1.00.
_DIFFERENCES = (
    *(0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149),
    *(158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336),
    *(351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800),
)
_VOLUNTARILY_UNPLAYED = {Result.HALF_BYE, Result.ZERO_BYE, Result.FORFEIT_LOSS}


def performance_rating(games: Sequence[tuple[int, int]]) -> int:
    """Of at least one game, each as the opponent's rating and the half-points scored."""
    average = _rounded(Fraction(sum(rating for rating, _ in games), len(games)))
    above_half = _rounded(Fraction(50 * sum(halves for _, halves in games), len(games))) - 50
    difference = _DIFFERENCES[abs(above_half)]
    return average + (difference if above_half > 0 else -difference)


class _Opposition(NamedTuple):
    """What one round adds to a player's Buchholz and Sonneborn-Berger."""

    score: int
    game: Game


class FideTiebreaks:
    def __init__(self, table: Crosstable, *, from_2026: bool) -> None:
        self._table = table
        self._from_2026 = from_2026
        numbers = range(1, table.rounds_played + 1)
        self._rounds = {p.start: [p.game(number) for number in numbers] for p in table.players}

    def buchholz(self, player: Participant) -> Fraction:
        return Fraction(sum(each.score for each in self._opposition[player.start]), 2)

    def buchholz_cut_1(self, player: Participant) -> Fraction:
        return Fraction(sum(self._scores_after_cut(player)), 2)

    def buchholz_median_1(self, player: Participant) -> Fraction:
        return Fraction(sum(sorted(self._scores_after_cut(player))[:-1]), 2)

    def sonneborn_berger(self, player: Participant) -> Fraction:
        return Fraction(
            sum(met.score * met.game.halves for met in self._opposition[player.start]), 4
        )

    def progressive_score(self, player: Participant) -> Fraction:
        return Fraction(sum(accumulate(game.halves for game in self._rounds[player.start])), 2)

    def wins(self, player: Participant) -> Fraction:
        return Fraction(sum(game.points == ONE for game in self._rounds[player.start]))

    def games_won(self, player: Participant) -> Fraction:
        return Fraction(sum(game.points == ONE for game in self.games_of(player)))

    def games_with_black(self, player: Participant) -> Fraction:
        games = self.games_of(player)
        if self._from_2026:
            games = [game for game in games if game.result is not Result.FORFEIT_LOSS]
        return Fraction(sum(game.colour is Colour.BLACK for game in games))

    def games_won_with_black(self, player: Participant) -> Fraction:
        games = self.games_of(player)
        return Fraction(sum(game.colour is Colour.BLACK and game.points == ONE for game in games))

    def average_rating(self, player: Participant) -> Fraction:
        ratings = [rating for rating, _ in self._rated_games(player)]
        return Fraction(_rounded(Fraction(sum(ratings), len(ratings)))) if ratings else ZERO

    def performance(self, player: Participant) -> Fraction:
        games = [(rating, game.halves) for rating, game in self._rated_games(player)]
        return Fraction(performance_rating(games)) if games else ZERO

    def games_of(self, player: Participant) -> list[Game]:
        return list(filter(self._counts_as_game, self._rounds[player.start]))

    def _counts_as_game(self, game: Game) -> bool:
        return game.was_played or (self._table.round_robin and game.is_forfeit)

    def _rated_games(self, player: Participant) -> list[tuple[int, Game]]:
        return [
            (rating, game)
            for game in self.games_of(player)
            if game.was_played or not self._from_2026
            if game.opponent and (rating := self._table.by_start[game.opponent].rating)
        ]

    def _scores_after_cut(self, player: Participant) -> list[int]:
        def first_to_go(each: _Opposition) -> tuple[bool, int]:
            by_choice = each.game.result in _VOLUNTARILY_UNPLAYED and not self._table.round_robin
            return not by_choice, each.score

        return [each.score for each in sorted(self._opposition[player.start], key=first_to_go)[1:]]

    @cached_property
    def _opposition(self) -> dict[int, list[_Opposition]]:
        return {start: self._opposition_in(rounds) for start, rounds in self._rounds.items()}

    def _opposition_in(self, rounds: list[Game]) -> list[_Opposition]:
        own_score = sum(game.halves for game in rounds)
        met = []
        for game in rounds:
            if game.opponent and (self._counts_as_game(game) or game.is_pending):
                met.append(_Opposition(self._adjusted[game.opponent], game))
            elif not self._table.round_robin:
                met.append(_Opposition(self._dummy(own_score, game), game))
        return met

    def _dummy(self, own_score: int, game: Game) -> int:
        if not self._from_2026:
            return own_score
        cap = self._adjusted[game.opponent] if game.opponent else self._table.rounds_played
        return min(own_score, cap)

    @cached_property
    def _adjusted(self) -> dict[int, int]:
        """Each player's score as their opponents count it."""
        return {start: self._adjust(rounds) for start, rounds in self._rounds.items()}

    def _adjust(self, rounds: list[Game]) -> int:
        score = sum(game.halves for game in rounds)
        for game in reversed(rounds):
            if self._table.round_robin or game.result not in _VOLUNTARILY_UNPLAYED:
                break
            # Older files mark an absence as a forfeit against nobody.
            if not game.opponent:
                score += 1 - game.halves
        return score


def _rounded(figure: Fraction) -> int:
    return floor(figure + HALF)
