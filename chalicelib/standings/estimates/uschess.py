"""US Chess's approximating formulas. Its own rating takes two passes, and knows players' floors."""

from collections.abc import Sequence
from math import floor, sqrt

from chalicelib.standings.estimates.games import RatedGame

LOWEST = 100
_HIGHEST_SPECIAL = 2700
_MOST_FOR_SPECIAL = 8  # earlier games
_MOST_EFFECTIVE = 50
_BONUS_THRESHOLD = 10  # since January 2025


def first_rating(games: Sequence[RatedGame]) -> int:
    return _rounded(_special(0, 0, games))


def new_rating(
    rating: int,
    games: Sequence[RatedGame],
    *,
    based_on: int | None = None,
    most_meetings: int = 1,
    dual: bool = False,
) -> int:
    """Without the number of games that it is `based_on`, a rating is taken as established.
    `most_meetings` is how often they played the same opponent."""
    earlier = based_on or _MOST_EFFECTIVE
    if earlier <= _MOST_FOR_SPECIAL:
        return _rounded(_special(rating, earlier, games))
    k = 800 / (min(earlier, _effective_games(rating)) + len(games))
    if dual and rating > 2200:
        k *= max(6.5 - 0.0025 * rating, 0.25)
    expected = sum(1 / (1 + 10 ** ((game.opponent - rating) / 400)) for game in games)
    change = k * (sum(game.halves for game in games) / 2 - expected)
    if len(games) >= 3 and most_meetings <= (1 if len(games) == 3 else 2):
        change += max(0, change - _BONUS_THRESHOLD * sqrt(max(len(games), 4)))
    return _rounded(rating + change)


def _special(rating: int, earlier: int, games: Sequence[RatedGame]) -> float:
    performed = sum(game.opponent + 400 * (game.halves - 1) for game in games)
    return min((earlier * rating + performed) / (earlier + len(games)), _HIGHEST_SPECIAL)


def _effective_games(rating: int) -> float:
    if rating > 2355:
        return _MOST_EFFECTIVE
    return _MOST_EFFECTIVE / sqrt(0.662 + 0.00000739 * (2569 - rating) ** 2)


def _rounded(rating: float) -> int:
    return max(floor(rating + 0.5), LOWEST)
