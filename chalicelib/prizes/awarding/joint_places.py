"""Marks those in a ranking whom nothing parts."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import groupby

from chalicelib.prizes.awarding.terms import Placed

BY_TIE_BREAK = "tie-break"


def with_joint_places(ranking: Iterable[tuple[Placed, Hashable]]) -> Iterator[Placed]:
    """Each comes with their place as it was given. Neighbours who have the same one share it."""
    for _, run in groupby(ranking, key=lambda pair: pair[1]):
        first, *rest = (player for player, _ in run)
        yield from (each._replace(joint=first.rank) for each in (first, *rest)) if rest else [first]
