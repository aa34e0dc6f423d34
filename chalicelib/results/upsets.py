"""An upset is a game won at the board against a higher-rated player. No I/O."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from chalicelib.results.crosstable import Game, Result


class Upset(NamedTuple):
    round: int
    opponent: int  # their start number
    gap: int  # in rating points


def upsets_in(
    games: Mapping[int, Game], rating: int | None, rating_of: Callable[[int, int], int | None]
) -> list[Upset]:
    """One player's, biggest first. Draws, forfeits and the games of the unrated are none.

    `rating_of` takes a start number and a round, since a substitute takes over a line.
    """
    if not rating:
        return []
    wins = (
        Upset(number, game.opponent, (rating_of(game.opponent, number) or 0) - rating)
        for number, game in games.items()
        if game.result is Result.WIN and game.opponent
    )
    return sorted((win for win in wins if win.gap > 0), key=lambda win: (-win.gap, win.round))
