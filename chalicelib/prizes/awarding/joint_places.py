"""Marks those in a ranking whom nothing parts."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from chalicelib.prizes.awarding.terms import Award, Placed

BY_TIE_BREAK = "tiebreak"


def with_joint_places(ranking: Iterable[tuple[Placed, Hashable]]) -> Iterator[Placed]:
    """Each comes with their place as it was given. Neighbours who have the same one share it."""
    for _, run in groupby(ranking, key=lambda pair: pair[1]):
        first, *rest = (player for player, _ in run)
        yield from (each._replace(joint=first.rank) for each in (first, *rest)) if rest else [first]


def with_shared_places(awards: Iterable[Award]) -> Iterator[Award]:
    """They come by list and then place. Of two who share first, neither is called second."""
    for (_, joint), run in groupby(awards, key=lambda each: (each.list_id, each.player.joint)):
        level = list(run)
        is_shared = joint and level[1:] and not any(each.shared_place for each in level)
        yield from (replace(a, shared_place=level[0].place) for a in level) if is_shared else level
