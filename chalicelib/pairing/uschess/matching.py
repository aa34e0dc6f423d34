"""Whether cards can all be paired, by Edmonds's method.

networkx has only the weighted form, which takes minutes on a large section. Here nearly any two
may meet, so pairing down the list does almost everything, and a search mends what is left.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from chalicelib.pairing.uschess.cards import Card, Couple, couple

Bars = Callable[[Card], set[Card]]


def _all_bars(card: Card) -> set[Card]:
    return card.barred


def left_over(cards: Sequence[Card]) -> int:
    return len(cards) - 2 * len(most_couples(cards))


def most_couples(
    cards: Sequence[Card], start_from: Iterable[Couple] = (), bars: Bars = _all_bars
) -> list[Couple]:
    """Whoever is paired in `start_from` stays paired, though perhaps with someone else."""
    mates = {one: other for pair in start_from for one, other in (pair, pair[::-1])}
    waiting = [card for card in reversed(cards) if card not in mates]
    alone = []
    while waiting:
        card = waiting.pop()
        barred = bars(card)
        places = range(len(waiting) - 1, -1, -1)
        if (at := next((at for at in places if waiting[at] not in barred), None)) is None:
            alone.append(card)
        else:
            mates[card] = waiting.pop(at)
            mates[mates[card]] = card
    hopeful = set(cards) if len(alone) > 1 else set()
    for card in alone[:-1]:
        if card not in mates:
            # No later search can succeed by way of the cards that a failed one reached.
            hopeful -= _Search(card, hopeful, mates, bars).run()
    return [couple(card, mate) for card, mate in mates.items() if card.rank < mate.rank]


class _Search:
    """For a chain of switches that finds `root` an opponent and leaves nobody without one."""

    def __init__(self, root: Card, cards: set[Card], mates: dict[Card, Card], bars: Bars) -> None:
        self.root, self.cards, self.mates, self.bars = root, cards, mates, bars
        self.came_from: dict[Card, Card] = {}
        self.bases: dict[Card, Card] = {}  # of the odd cycle that a card has been merged into
        self.freed = {root}  # who could be left free to take a new opponent
        self.queue = deque([root])

    def run(self) -> set[Card]:
        """Makes the switches, or else returns all that it reached."""
        while self.queue:
            card = self.queue.popleft()
            for other in self.cards - self.bars(card):
                if other in self.freed:
                    self._merge_cycle(card, other)
                elif other not in self.came_from:
                    self.came_from[other] = card
                    if other not in self.mates:
                        self._switch_back_from(other)
                        return set()
                    self._free(self.mates[other])
        return self.freed | self.came_from.keys()

    def _free(self, card: Card) -> None:
        if card not in self.freed:
            self.freed.add(card)
            self.queue.append(card)

    def _base(self, card: Card) -> Card:
        return self.bases.get(card, card)

    def _way_to_root(self, card: Card) -> list[Card]:
        way = [self._base(card)]
        while way[-1] is not self.root:
            way.append(self._base(self.came_from[self.mates[way[-1]]]))
        return way

    def _merge_cycle(self, one: Card, other: Card) -> None:
        if self._base(one) is self._base(other):
            return
        shared = set(self._way_to_root(one))
        base = next(card for card in self._way_to_root(other) if card in shared)
        cycle = set()
        for card, across in (one, other), (other, one):
            while self._base(card) is not base:
                cycle |= {self._base(card), self._base(self.mates[card])}
                self.came_from[card], across = across, self.mates[card]
                card = self.came_from[across]
        for card in self.freed | self.came_from.keys():
            if self._base(card) in cycle:
                self.bases[card] = base
                self._free(card)

    def _switch_back_from(self, end: Card) -> None:
        card: Card | None = end
        while card:
            new = self.came_from[card]
            self.mates[card], left = new, self.mates.get(new)
            self.mates[new], card = card, left
