"""What some tied players could take from a pool, and which of them could take the least."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from chalicelib.prizes.awarding.flow import SINK, SOURCE, Network
from chalicelib.prizes.awarding.terms import Contest, Prize
from chalicelib.prizes.awarding.wording import worth_of

# The lists that each player can win on, best player first.
Members = Mapping[str, frozenset[Contest]]


def best_take(members: Members, prizes: Sequence[Prize]) -> dict[str, Prize]:
    """Goes through the prizes, richest first, and takes each that one more member can hold."""
    eligible: dict[Contest, list[str]] = defaultdict(list)
    for player_id, contests in members.items():
        for contest in contests:
            eligible[contest].append(player_id)
    held: dict[str, Prize] = {}
    full: set[Contest] = set()

    def hand_out(prize: Prize, tried: set[Contest]) -> bool:
        tried.add(prize.contest)
        candidates = eligible[prize.contest]
        taker = next((each for each in candidates if each not in held), None)
        if taker is None:
            movable = (each for each in candidates if held[each].contest not in tried)
            taker = next((each for each in movable if hand_out(held[each], tried)), None)
        if taker is not None:
            held[taker] = prize
        return taker is not None

    for prize in prizes:
        if prize.contest not in full and not hand_out(prize, set(full)):
            full.add(prize.contest)
    return held


def lowest_subgroup(members: Members, pool: Sequence[Prize]) -> Members:
    """The largest subgroup whose best take, divided by its number, is the lowest."""
    while poorer := _below_average(members, list(best_take(members, pool).values())):
        members = poorer
    return members


def _below_average(members: Members, taken: Sequence[Prize]) -> Members:
    """Those who could not reach the average, however the prizes were dealt among them.

    Trying each subgroup would take for ever, so this is a minimum cut. Every member asks for the
    average. The prizes are cut across into slices, and one prize each means one helping of each
    slice. What a prize holds above the average may go to anyone on its list.
    """
    average = worth_of(taken)  # amounts are multiplied by the number of members, to stay whole
    amounts: dict[Contest, list[int]] = defaultdict(list)
    for prize in taken:
        amounts[prize.contest].append(prize.amount * len(members))
    network = Network()
    alike = Counter(members.values())
    nodes = {contests: network.add_node() for contests in alike}
    for contests, node in nodes.items():
        network.connect(SOURCE, node, average * alike[contests])
    for helping, supplies in _slices(amounts, average):
        stores = {contest: network.add_node() for contest in supplies}
        for contest, store in stores.items():
            network.connect(store, SINK, supplies[contest])
        for contests, node in nodes.items():
            if within_reach := [stores[each] for each in contests if each in stores]:
                plate = network.add_node()
                network.connect(node, plate, helping * alike[contests])
                for store in within_reach:
                    network.connect(plate, store, helping * alike[contests])
    short = network.source_side()
    return {each: contests for each, contests in members.items() if nodes[contests] in short}


def _slices(
    amounts: Mapping[Contest, list[int]], average: int
) -> Iterator[tuple[int, dict[Contest, int]]]:
    """For each slice, the most that one member may have of it, and how much each list holds."""
    cuts = sorted({0, average, *(min(a, average) for each in amounts.values() for a in each)})
    for low, high in [*pairwise(cuts), (average, average + sum(map(sum, amounts.values())))]:
        supplies = {
            contest: supply
            for contest, each in amounts.items()
            if (supply := sum(min(amount, high) - low for amount in each if amount > low))
        }
        yield high - low, supplies
