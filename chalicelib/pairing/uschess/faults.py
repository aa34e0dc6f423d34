"""What is wrong with a board, as one number, and how large a switch may mend it (29E5).

Each weight outweighs any number of those below it. The two limits have their places among them:
a switch past 80 points is worse than a color that does not alternate, and better than one that
does not even out.
"""

from collections.abc import Iterable
from math import inf

from chalicelib.pairing.uschess.cards import Card, Couple, couple
from chalicelib.pairing.uschess.colours import denied

ALTERNATION_LIMIT = 80  # 29E5a
EQUALISATION_LIMIT = 200  # 29E5b

CLASH = 1
_PAST_80 = 10**4
IMBALANCE = 10**8
_PAST_200 = 10**12
THIRD_RUNNING = 10**16
AVOIDED = 10**20
BARRED = 10**24


def wrong_opponent(one: Card, other: Card) -> int:
    return BARRED if other in one.barred else AVOIDED if other in one.avoided else 0


def fault(one: Card, other: Card) -> int:
    weight = wrong_opponent(one, other)
    if one.due is other.due and (loser := denied(*couple(one, other))):
        weight += CLASH + IMBALANCE * bool(loser.imbalance) + THIRD_RUNNING * loser.on_a_run
    return weight


def faults(boards: Iterable[Couple]) -> int:
    return sum(fault(*board) for board in boards)


def is_worth(cost: float, mended: int) -> bool:
    """Whether a switch of `cost` rating points may be made, for faults that are `mended` less."""
    return mended > strain(cost)


def strain(cost: float) -> int:
    if cost <= ALTERNATION_LIMIT:
        return 0
    return _PAST_80 if cost <= EQUALISATION_LIMIT else _PAST_200


def gap(one: Card, other: Card) -> int:
    """29E5g: a switch to or from an unrated opponent has no limit."""
    return abs(one.rating - other.rating) if one.rating and other.rating else 0


def gap_to_drop(natural: Card, instead: Card) -> float:
    """29D1c: an unrated player is not dropped for the sake of colors."""
    return inf if natural.rating and not instead.rating else gap(natural, instead)


def opponents(boards: Iterable[Couple]) -> dict[Card, Card]:
    return {one: other for board in boards for one, other in (board, board[::-1])}


def switch_cost(one: Card, other: Card, before: dict[Card, Card]) -> int:
    """29E5c: the smaller of the two gaps by which the board can be said to come about."""
    return min(gap(one, before[other]), gap(other, before[one]))
