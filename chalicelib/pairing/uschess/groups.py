"""One score group: its natural odd player and opponents, unless others mend colors (29D1b)."""

from typing import NamedTuple

from chalicelib.pairing.uschess.cards import Card, Couple, without
from chalicelib.pairing.uschess.faults import (
    AVOIDED,
    faults,
    gap,
    gap_to_drop,
    is_worth,
    opponents,
)
from chalicelib.pairing.uschess.halves import pair_halves
from chalicelib.pairing.uschess.odd_players import (
    Served,
    drop_order,
    top_group,
    ways_to_drop,
    ways_to_serve,
)
from chalicelib.pairing.uschess.switches import Switch, SwitchKind


class PairedGroup(NamedTuple):
    boards: list[Couple]
    faults: int
    switches: list[Switch]
    odd: list[Card]


def pair_group(group: list[Card], lower: list[Card]) -> PairedGroup:
    """`group` begins with those who dropped into it, and `lower` is all who are still to pair."""
    natural, *others = ways_to_drop(group, lower)
    best = first = _without_odd_players(group, natural)
    least = all_faults = first.faults + faults(_boards_below(natural, lower))
    cost = None
    for odd in others if first.faults else ():
        paired = _without_odd_players(group, odd)
        weight = paired.faults + faults(_boards_below(odd, lower))
        if paired.faults < first.faults and weight < least:
            its_cost = _cost_of_dropping(first, paired, lower)
            if is_worth(its_cost, all_faults - weight):
                best, least = paired, weight
                cost = None if all_faults - weight > AVOIDED // 2 else int(min(its_cost, 9999))
    lowest = sorted(group, key=drop_order)[: len(natural)]
    instead = zip(without(best.odd, lowest), without(lowest, best.odd), strict=True)
    switches = [Switch(SwitchKind.OTHER_ODD_PLAYER, *both, cost) for both in instead]
    return best._replace(switches=[*best.switches, *switches])


def _boards_below(odd: list[Card], lower: list[Card]) -> list[Couple]:
    """Those that the odd players would naturally have."""
    boards, free = [], top_group(lower)
    for card in odd:
        if other := next((other for other in free if other not in card.barred), None):
            boards.append((card, other))
            free.remove(other)
    return boards


def _cost_of_dropping(natural: PairedGroup, paired: PairedGroup, lower: list[Card]) -> float:
    """By 29E5c, as 29E7's fifth example values it: the gap between their opponents may be less."""
    stays, below = opponents(paired.boards), opponents(_boards_below(paired.odd, lower))
    costs = []
    for kept, odd in zip(
        without(natural.odd, paired.odd), without(paired.odd, natural.odd), strict=True
    ):
        cost = gap_to_drop(kept, odd)
        if odd.rating and odd in below:
            cost = min(cost, gap(stays[kept], below[odd]))
        costs.append(cost)
    return max(costs)


def _without_odd_players(group: list[Card], odd: list[Card]) -> PairedGroup:
    natural, *others = ways_to_serve(without(group, odd), group[-1].halves)
    best = first = _with_rest_halved(natural, [], odd)
    for served in others:
        # Another opponent is for the dropped player's own sake, or to part two team-mates.
        if faults(served.boards) < faults(natural.boards) or best.faults >= AVOIDED:
            switches = _other_opponents(natural, served)
            paired = _with_rest_halved(served, switches, odd)
            cost = max(each.cost or 0 for each in switches)
            if paired.faults < best.faults and is_worth(cost, first.faults - paired.faults):
                best = paired
    return best


def _other_opponents(natural: Served, served: Served) -> list[Switch]:
    before = opponents(natural.boards)
    switches = []
    for card, other in served.boards:
        if other is not before[card]:
            gaps = [
                gap(other, before[card]),
                *([gap(card, before[other])] if other in before else []),
            ]
            switches.append(Switch(SwitchKind.OTHER_OPPONENT, card, before[card], min(gaps)))
    return switches


def _with_rest_halved(served: Served, switches: list[Switch], odd: list[Card]) -> PairedGroup:
    halved = pair_halves(served.rest)
    return PairedGroup(
        boards=served.boards + halved.boards,
        faults=faults(served.boards) + halved.faults,
        switches=switches + halved.switches,
        odd=odd,
    )
