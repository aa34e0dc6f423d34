"""FIDE's rating regulations, B.02 section 8. Scores are kept in hundredths of a point."""

from bisect import bisect_left
from collections.abc import Sequence

from chalicelib.standings.estimates.games import RatedGame
from chalicelib.standings.tiebreaks.fide import performance_rating

# The stronger player expects 0.50, and 0.01 more for each of these that the difference exceeds.
_BOUNDS = (
    *(3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153),
    *(162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344),
    *(357, 374, 391, 411, 432, 456, 484, 517, 559, 619, 735),
)
_WIDEST_GAP = 400
_NO_WIDEST_GAP_FROM = 2650  # in standard chess, since October 2025
_MOST_K_TIMES_GAMES = 700
_NEWCOMERS_DRAWS = [RatedGame(1800, 1)] * 2


def first_rating(games: Sequence[RatedGame]) -> int | None:
    """None if these games alone would not put them on the list."""
    if len(games) < 5 or not any(game.halves for game in games):
        return None
    rating = performance_rating([*games, *_NEWCOMERS_DRAWS])
    return min(rating, 2200) if rating >= 1400 else None


def new_rating(
    rating: int, games: Sequence[RatedGame], *, age: int | None = None, standard: bool = True
) -> int:
    """`age` is the one that they reach in the tournament's year."""
    is_capped = not (standard and rating >= _NO_WIDEST_GAP_FROM)
    expected = sum(expected_score(rating - game.opponent, is_capped) for game in games)
    k = min(_k(rating, age), _MOST_K_TIMES_GAMES // len(games))
    change = k * (50 * sum(game.halves for game in games) - expected)
    points = (abs(change) + 50) // 100  # halves go away from zero
    return rating + (points if change > 0 else -points)


def expected_score(lead: int, is_capped: bool = True) -> int:
    above_half = bisect_left(_BOUNDS, min(abs(lead), _WIDEST_GAP) if is_capped else abs(lead))
    return 50 + (above_half if lead > 0 else -above_half)


def _k(rating: int, age: int | None) -> int:
    if rating >= 2400:
        return 10
    return 40 if age is not None and age <= 18 and rating < 2300 else 20
