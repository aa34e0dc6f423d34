"""The order of a leaderboard."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, TypeVar

from chalicelib.seasons.points.player_total import PlayerTotal

T = TypeVar("T")


class TieBreak(StrEnum):
    MOST_EVENTS = "most_events"
    MOST_WINS = "most_wins"
    BEST_RESULTS = "best_results"
    BASE_POINTS = "base_points"
    TOTAL_SCORE = "total_score"

    @property
    def label(self) -> str:
        return _TIE_BREAKS[self][0]


# More is better in each.
_TIE_BREAKS: dict[TieBreak, tuple[str, Callable[[PlayerTotal], object]]] = {
    TieBreak.MOST_EVENTS: ("Most events played", lambda tally: len(tally.played)),
    TieBreak.MOST_WINS: (
        "Most first places",
        lambda tally: sum(result.place == 1 for result in tally.played),
    ),
    TieBreak.BEST_RESULTS: (
        "Best result, then the next best",
        lambda tally: [result.base for result in tally.counted],
    ),
    TieBreak.BASE_POINTS: ("Most points without bonuses", lambda tally: tally.base),
    TieBreak.TOTAL_SCORE: (
        "Highest score over all games",
        lambda tally: sum(result.score or 0 for result in tally.played),
    ),
}


def rank(tallies: Iterable[PlayerTotal], tiebreaks: Sequence[TieBreak]) -> dict[str, int]:
    """Each player's rank, best first. Those who are level on everything share one."""
    measures = [_TIE_BREAKS[each][1] for each in tiebreaks]
    return shared_ranks(
        {each.player: (each.points, *(measure(each) for measure in measures)) for each in tallies}
    )


def shared_ranks(merit: Mapping[T, Any]) -> dict[T, int]:
    """1, 2, 2, 4."""
    ranks: dict[T, int] = {}
    previous, shared = None, 0
    for position, each in enumerate(sorted(merit, key=merit.__getitem__, reverse=True), 1):
        if merit[each] != previous:
            previous, shared = merit[each], position
        ranks[each] = shared
    return ranks
