"""Changes the order of a group's bottom half: first for opponents (29C), then for colors (29E5)."""

from collections.abc import Callable, Iterator, Sequence

from chalicelib.pairing.uschess.assignment import first_cheapest
from chalicelib.pairing.uschess.cards import Card, Couple
from chalicelib.pairing.uschess.faults import (
    fault,
    faults,
    opponents,
    strain,
    switch_cost,
    wrong_opponent,
)

BOARDS_AT_ONCE = 20  # a larger group is worked through in overlapping stretches

Weigh = Callable[[Card, Card], int]


def for_opponents(boards: list[Couple]) -> list[Couple]:
    """With no rating limit. A board that no transposition can mend stays wrong."""
    return _transposed(boards, wrong_opponent)


def for_colours(boards: list[Couple]) -> list[Couple]:
    """29E6a: looks ahead over the group, so a clash is never merely moved."""
    before = opponents(boards)

    def weigh(top: Card, bottom: Card) -> int:
        return fault(top, bottom) + strain(switch_cost(top, bottom, before))

    best = _transposed(boards, weigh)
    if best == boards or not faults(best) or len(boards) > BOARDS_AT_ONCE:
        return best
    # Some clashes stay, so there is a choice of boards to mend. The smallest switch decides it.
    least = sum(weigh(*board) for board in best)
    enough = [each for each in _swaps(boards) if sum(weigh(*board) for board in each) == least]
    return min(enough, key=lambda each: largest_switch(each, before), default=best)


def largest_switch(boards: Sequence[Couple], before: dict[Card, Card]) -> int:
    return max((switch_cost(*board, before) for board in boards), default=0)


def _swaps(boards: list[Couple]) -> Iterator[list[Couple]]:
    """Of a faulty board's bottom player with each other one, the nearest first."""
    faulty = [at for at, board in enumerate(boards) if fault(*board)]
    places = [(at, other) for at in faulty for other in range(len(boards)) if other != at]
    for at, other in sorted(places, key=lambda both: (abs(both[0] - both[1]), -both[1])):
        swapped = boards.copy()
        swapped[at] = boards[at][0], boards[other][1]
        swapped[other] = boards[other][0], boards[at][1]
        yield swapped


def _transposed(natural: list[Couple], weigh: Weigh) -> list[Couple]:
    boards = natural.copy()
    _mend(boards, range(len(boards)), weigh)
    # Boards that are far apart in a large group may still mend each other.
    left = len(boards)
    while len(boards) > BOARDS_AT_ONCE:
        faulty = [at for at, board in enumerate(boards) if weigh(*board)]
        if len(faulty) >= left:
            break
        left = len(faulty)
        _mend(boards, faulty, weigh)
    return boards


def _mend(boards: list[Couple], places: Sequence[int], weigh: Weigh) -> None:
    step = BOARDS_AT_ONCE // 2
    for first in range(0, max(len(places) - step, 1), step):
        stretch = places[first : first + BOARDS_AT_ONCE]
        if any(weigh(*boards[at]) for at in stretch):
            bottoms = [boards[at][1] for at in stretch]
            costs = [[weigh(boards[at][0], bottom) for bottom in bottoms] for at in stretch]
            for at, chosen in zip(stretch, first_cheapest(costs), strict=True):
                boards[at] = boards[at][0], bottoms[chosen]
