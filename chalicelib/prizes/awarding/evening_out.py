"""Whether tied players can all have the average of their prizes, and if not, who falls short.

Trying each subgroup would take forever, so this is a minimum cut. Every member asks for the
average. The prizes are cut across into slices, and one prize each means one helping of each slice.
What a prize holds above the average may go to anyone on its list.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

from chalicelib.prizes.awarding.flow import SINK, SOURCE, Network
from chalicelib.prizes.awarding.terms import Contest, Prize

Kind = frozenset[Contest]  # the lists that a player can win on
Members = Mapping[str, Kind]  # best player first
Slice = tuple[int, dict[Contest, int]]  # one helping, and how much each list holds


def below_average(members: Members, held: Mapping[str, Prize]) -> Members:
    """Slices are costly, so members keep what they hold until it could help someone short."""
    trading: set[Kind] = set()
    while True:
        short = _short_of_average(members, held, trading)
        wanted = frozenset().union(*short)
        holders = {members[each] for each, prize in held.items() if prize.contest in wanted}
        if short | holders <= trading:
            return {each: kind for each, kind in members.items() if kind in short}
        trading |= short | holders


def _short_of_average(members: Members, held: Mapping[str, Prize], trading: set[Kind]) -> set[Kind]:
    # Amounts are multiplied by the number of members, so that the average is whole.
    average = sum(prize.amount for prize in held.values())
    alike = Counter(members.values())
    needs = {kind: average * count for kind, count in alike.items()}
    surplus: Counter[Contest] = Counter()
    traded: dict[Contest, list[int]] = defaultdict(list)
    for player_id, prize in held.items():
        amount = min(prize.amount * len(members), average)
        surplus[prize.contest] += prize.amount * len(members) - amount
        if members[player_id] in trading:
            traded[prize.contest].append(amount)
        else:
            needs[members[player_id]] -= amount
    network = Network()
    nodes = {kind: network.add_node() for kind in alike}
    for kind, node in nodes.items():
        network.connect(SOURCE, node, needs[kind])
    any_amount = sum(needs.values()) + 1
    _serve(network, (any_amount, +surplus), {k: (node, 1) for k, node in nodes.items()})
    for each in _slices(traded):
        _serve(network, each, {kind: (nodes[kind], alike[kind]) for kind in trading})
    reached = network.source_side()
    return {kind for kind, node in nodes.items() if node in reached}


def _slices(amounts: Mapping[Contest, list[int]]) -> Iterator[Slice]:
    for low, high in pairwise(sorted({0}.union(*amounts.values()))):
        counts = {contest: sum(a >= high for a in each) for contest, each in amounts.items()}
        yield high - low, {contest: n * (high - low) for contest, n in counts.items() if n}


def _serve(network: Network, dish: Slice, takers: Mapping[Kind, tuple[int, int]]) -> None:
    """Each kind of taker has a node, and a number of helpings."""
    helping, supplies = dish
    stores = {contest: network.add_node() for contest in supplies}
    for contest, store in stores.items():
        network.connect(store, SINK, supplies[contest])
    for kind, (node, helpings) in takers.items():
        if within_reach := [stores[contest] for contest in kind if contest in stores]:
            plate = network.add_node()
            network.connect(node, plate, helping * helpings)
            for store in within_reach:
                network.connect(plate, store, helping * helpings)
