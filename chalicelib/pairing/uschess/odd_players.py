"""Who drops out of a score group, and whom those who dropped into it meet (29D)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, takewhile
from typing import NamedTuple

from chalicelib.pairing.uschess.cards import Card, Couple, by_rank, without
from chalicelib.pairing.uschess.matching import left_over, most_couples

_CHOICES = 4  # of odd player, and of opponent, that are weighed for their colors
_MOST_TRIED = 80  # sets of odd players of one size
_FEW = 4  # more than this drop only where a large team is kept apart


class Served(NamedTuple):
    """The boards of those who dropped into a group, and who is left to be halved."""

    boards: list[Couple]
    rest: list[Card]


def top_group(cards: Sequence[Card]) -> list[Card]:
    return list(takewhile(lambda card: card.halves == cards[0].halves, cards))


def ways_to_drop(group: list[Card], lower: list[Card]) -> list[list[Card]]:
    """The natural one first. As few drop as can, and everyone can still be paired (29D2)."""
    for number in range(left_over(group), _FEW + 1, 2):
        if ways := _best_ways(group, lower, number):
            return ways
    boards = most_couples(group + lower, most_couples(group))
    return [sorted((a for a, b in boards if a.rank <= group[-1].rank < b.rank), key=by_rank)]


def drop_order(card: Card) -> tuple[int, bool, int]:
    """29D1a, 29D1c: the lowest rated player, before an unrated one or one who already dropped."""
    return card.halves, not card.rating, -card.rank


def _best_ways(group: list[Card], lower: list[Card], number: int) -> list[list[Card]]:
    below = top_group(lower)

    def harm(odd: list[Card]) -> tuple[int, int, int]:
        """29D1b: the group below should stay whole too, and have an opponent for each."""
        falls_through = sum(card.barred.issuperset(below) for card in odd) if below else 0
        again = sum(card.halves - group[-1].halves for card in odd)
        return left_over(odd + below) // 2, again, falls_through

    ways: dict[tuple[int, int, int], list[list[Card]]] = {}
    for chosen in islice(combinations(sorted(group, key=drop_order), number), _MOST_TRIED):
        odd = sorted(chosen, key=by_rank)
        if not left_over(without(group, odd)) and not left_over(odd + lower):
            ways.setdefault(harm(odd), []).append(odd)
            if len(ways.get((0, 0, 0), ())) == _CHOICES:
                break
    return ways[min(ways)][:_CHOICES] if ways else []


def ways_to_serve(cards: list[Card], halves: int) -> list[Served]:
    """The natural one first: by rank, each meets the highest whom they can (29D1a, 29D2)."""
    dropped = sum(card.halves > halves for card in cards)
    if dropped > _FEW:
        boards = [board for board in most_couples(cards) if board[0].halves > halves]
        return [Served(boards, without(cards, [card for board in boards for card in board]))]
    return list(_serve(Served([], cards), halves, _CHOICES if dropped <= 2 else 1))


def _serve(so_far: Served, halves: int, choices: int) -> Iterator[Served]:
    if not so_far.rest or so_far.rest[0].halves == halves:
        yield so_far
        return
    card, *others = so_far.rest
    ways = (
        Served([*so_far.boards, (card, other)], rest)
        for other in others
        if other not in card.barred and not left_over(rest := without(others, [other]))
    )
    for way in islice(ways, choices):
        yield from _serve(way, halves, choices)
