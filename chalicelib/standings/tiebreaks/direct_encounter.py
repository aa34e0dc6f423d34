"""FIDE's Direct Encounter, which depends on who is tied and so has no figure of its own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from chalicelib.results.crosstable import Game, total

Encounters = Mapping[int, Mapping[int, Fraction]]  # each player's score against each opponent


def encounters_in(games: Sequence[Game]) -> dict[int, Fraction]:
    """Two games against one opponent count as their average."""
    scores = defaultdict(list)
    for game in games:
        if game.opponent:
            scores[game.opponent].append(game.points)
    return {opponent: total(points) / len(points) for opponent, points in scores.items()}


def separate(tied: list[int], encounters: Encounters) -> list[list[int]]:
    """The tied players from first to last, in groups that their own games cannot part."""
    settled, waiting = [], [tied]
    while waiting:
        group = waiting.pop()
        parts = _part(group, encounters)
        if len(parts) == 1:
            settled.append(group)
        else:
            waiting += reversed(parts)
    return settled


def _part(tied: list[int], encounters: Encounters) -> list[list[int]]:
    among = set(tied)
    met = {one: [s for other, s in encounters[one].items() if other in among] for one in tied}
    score = {one: total(scores) for one, scores in met.items()}
    best_possible = {one: score[one] + len(tied) - 1 - len(met[one]) for one in tied}
    order = sorted(tied, key=lambda one: -score[one])
    if score == best_possible:  # all have met
        return [list(level) for _, level in groupby(order, key=score.__getitem__)]
    # Otherwise a player goes ahead only if no result of the missing games could change it.
    sure = 0
    while sure < len(order) - 1 and all(
        score[order[sure]] > best_possible[other] for other in order[sure + 1 :]
    ):
        sure += 1
    return [*([one] for one in order[:sure]), order[sure:]]
