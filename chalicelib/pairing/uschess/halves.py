"""Top half against bottom half (29C), by transpositions or with an interchange (29E5d, 29E5e)."""

from collections.abc import Iterator
from typing import NamedTuple

from chalicelib.pairing.uschess import transpositions
from chalicelib.pairing.uschess.cards import Card, Couple, by_rank
from chalicelib.pairing.uschess.faults import (
    ALTERNATION_LIMIT,
    faults,
    gap,
    is_worth,
    opponents,
    switch_cost,
    wrong_opponent,
)
from chalicelib.pairing.uschess.matching import most_couples
from chalicelib.pairing.uschess.switches import Switch, SwitchKind

_NEAR_THE_MIDDLE = 2  # how many of each half are tried for an interchange


class Halved(NamedTuple):
    boards: list[Couple]
    faults: int
    cost: int  # of its largest switch for colors
    switches: list[Switch]


def pair_halves(cards: list[Card]) -> Halved:
    """`cards` are by rank, and can all be paired with each other."""
    natural = _top_against_bottom(cards)
    apart = transpositions.for_opponents(natural)
    if not _is_legal(apart):
        legal = (each for each in _interchanges(cards) if _is_legal(each.boards))
        if forced := next(legal, None):
            reasons = [each._replace(cost=None) for each in forced.switches[:1]]
            return forced._replace(switches=[*reasons, *forced.switches[1:]])
        apart = most_couples(cards, (board for board in apart if _is_legal([board])))
        apart.sort(key=lambda board: board[0].rank)
    best = first = _with_colours_mended(natural, apart)
    if first.faults or first.cost > ALTERNATION_LIMIT:
        for other in _interchanges(cards):
            if _beats(other, best) and is_worth(other.cost, faults(apart) - other.faults):
                best = other
    return best


def _beats(interchange: Halved, best: Halved) -> bool:
    """29E5e: a transposition within 80 points beats any interchange that does no more."""
    if interchange.faults == best.faults:
        return best.cost > ALTERNATION_LIMIT and interchange.cost < best.cost
    return is_worth(interchange.cost, best.faults - interchange.faults)


def _top_against_bottom(cards: list[Card]) -> list[Couple]:
    return list(zip(cards, cards[len(cards) // 2 :], strict=False))


def _is_legal(boards: list[Couple]) -> bool:
    return not any(bottom in top.barred for top, bottom in boards)


def _interchanges(cards: list[Card]) -> Iterator[Halved]:
    """The smallest first. A large group has transpositions enough."""
    half = len(cards) // 2
    if not 1 < half <= transpositions.BOARDS_AT_ONCE:
        return
    top, bottom = cards[:half], cards[half:]
    near = [(down, up) for down in top[-_NEAR_THE_MIDDLE:] for up in bottom[:_NEAR_THE_MIDDLE]]
    for down, up in sorted(near, key=lambda both: (gap(*both), both[1].rank - both[0].rank)):
        halves = ({*top, up} - {down}, {*bottom, down} - {up})
        natural = _top_against_bottom(
            [card for each in halves for card in sorted(each, key=by_rank)]
        )
        mended = _with_colours_mended(natural, transpositions.for_opponents(natural))
        switch = Switch(SwitchKind.INTERCHANGE, up, down, gap(up, down))
        yield mended._replace(
            cost=max(mended.cost, gap(up, down)), switches=[switch, *mended.switches]
        )


def _with_colours_mended(natural: list[Couple], apart: list[Couple]) -> Halved:
    """Switches for colors are measured from the boards that keep the wrong opponents `apart`."""
    boards = transpositions.for_colours(apart)
    first, before, after = opponents(natural), opponents(apart), opponents(boards)
    switches = []
    for top, bottom in boards:
        if before[top] is not first[top] and after[top] is not first[top]:
            card = bottom if wrong_opponent(bottom, first[bottom]) else top
            switches.append(Switch(SwitchKind.FOR_OPPONENTS, card, first[card]))
        if bottom is not before[top]:
            cost = switch_cost(top, bottom, before)
            switches.append(Switch(SwitchKind.FOR_COLOURS, top, before[top], cost))
    return Halved(boards, faults(boards), transpositions.largest_switch(boards, before), switches)
