"""When no pairing keeps every rule, lifts the fewest bars that let the round be paired (27A1)."""

from itertools import combinations

from chalicelib.pairing.contenders import Contender
from chalicelib.pairing.uschess.cards import Card, Couple
from chalicelib.pairing.uschess.matching import left_over, most_couples

# From the least to the most serious. Each further meeting is one more.
_TEAM_MATES, _KEPT_APART, _SECOND_BYE, _REMATCH = range(1, 5)
_MOST_TO_WEIGH = 32  # players; weighing takes the cube of their number
_BYE = Contender(start=0)


def concede(cards: list[Card]) -> list[Couple]:
    """Returns those who may now meet after all."""
    seats = [*cards, _bye_card(cards)] if len(cards) % 2 else cards
    if not left_over(seats):
        return []
    boards = _least_harmful(seats) if len(seats) <= _MOST_TO_WEIGH else _step_by_step(seats)
    lifted = [(one, other) for one, other in boards if other in one.barred]
    for one, other in lifted:
        one.barred.remove(other)
        other.barred.remove(one)
    return lifted


def _bye_card(cards: list[Card]) -> Card:
    """The bye, as an opponent whom nobody meets twice."""
    bye = Card(_BYE, len(cards), cards[-1].halves, barred={c for c in cards if c.player.had_bye})
    for card in bye.barred:
        card.barred.add(bye)
    return bye


def _gravity(one: Card, other: Card) -> int:
    if other not in one.barred:
        return 0
    if _BYE in (one.player, other.player):
        return _SECOND_BYE
    if times := one.player.met.get(other.player.start) or other.player.met.get(one.player.start):
        return _REMATCH + times - 1
    return _KEPT_APART if other.player.start in one.player.apart else _TEAM_MATES


def _least_harmful(cards: list[Card]) -> list[Couple]:
    """Among equal concessions, the pairing whose scores are closest."""
    import networkx  # type: ignore[import-untyped]  # slow to import, and seldom needed

    graph = networkx.Graph()
    for (at, one), (to, other) in combinations(enumerate(cards), 2):
        gravity = _gravity(one, other)
        harm = (10**6 * len(cards) ** gravity if gravity else 0) + (one.halves - other.halves) ** 2
        graph.add_edge(at, to, weight=harm)
    return [(cards[at], cards[to]) for at, to in sorted(networkx.min_weight_matching(graph))]


def _step_by_step(cards: list[Card]) -> list[Couple]:
    boards, allowed = most_couples(cards), 0
    while 2 * len(boards) < len(cards):
        allowed += 1
        bars = {one: {b for b in one.barred if _gravity(one, b) > allowed} for one in cards}
        boards = most_couples(cards, boards, bars.__getitem__)
    return boards
