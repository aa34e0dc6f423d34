"""A pairing card: one player, ranked (28A, 29A), with the colour that they are due (29E)."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from chalicelib.pairing.acceleration import added_by_28r1
from chalicelib.pairing.contenders import Contender, RoundToPair
from chalicelib.results.crosstable import Colour

OTHER = {Colour.WHITE: Colour.BLACK, Colour.BLACK: Colour.WHITE}


@dataclass(eq=False, slots=True)
class Card:
    player: Contender
    rank: int  # from 0
    halves: int  # the score to pair on
    due: Colour | None = None
    imbalance: int = 0  # how many more games they had with one colour than with the other
    on_a_run: bool = False  # to be denied the due colour is to have the other a third time
    barred: set["Card"] = field(default_factory=set)  # a score group is broken up to avoid these
    avoided: set["Card"] = field(default_factory=set)  # and these are avoided within it

    def __hash__(self) -> int:
        """So that sets of cards have the same order in every run."""
        return self.rank

    @property
    def rating(self) -> int | None:
        return self.player.rating


Couple = tuple[Card, Card]  # the higher-ranked first


def couple(one: Card, other: Card) -> Couple:
    return (one, other) if one.rank < other.rank else (other, one)


def by_rank(card: Card) -> int:
    return card.rank


def without(cards: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    ranks = {card.rank for card in gone}
    return [card for card in cards if card.rank not in ranks]


def ranked_cards(to_pair: RoundToPair) -> list[Card]:
    """By score, then rating, which puts the unrated last in their group."""
    added = added_by_28r1(to_pair)
    players = (each for each in to_pair.playing if each.start != to_pair.bye)
    scores = {each: each.halves + added.get(each.start, 0) for each in players}
    ranked = sorted(scores, key=lambda player: (-scores[player], player.seed))
    cards = [Card(player, rank, scores[player]) for rank, player in enumerate(ranked)]
    if not to_pair.double:  # where everyone has both colours in each round
        for card in cards:
            _mark_due_colour(card)
    _mark_opponents(cards, to_pair)
    return cards


def _mark_due_colour(card: Card) -> None:
    """29E1, 29E3a: the colour played less, or else the opposite of the last game's."""
    if not (played := list(filter(None, card.player.colours))):
        return
    whites = 2 * played.count(Colour.WHITE) - len(played)
    card.imbalance = abs(whites)
    card.due = OTHER[played[-1]] if not whites else Colour.BLACK if whites > 0 else Colour.WHITE
    card.on_a_run = played[-2:] == [OTHER[card.due]] * 2


def _mark_opponents(cards: list[Card], to_pair: RoundToPair) -> None:
    by_start = {card.player.start: card for card in cards}
    teams: dict[str | None, set[Card]] = defaultdict(set)
    for card in cards:
        for start in {*card.player.met, *card.player.apart} & by_start.keys():
            card.barred.add(by_start[start])
            by_start[start].barred.add(card)
        if to_pair.are_team_mates(card.player, card.player):
            teams[card.player.team].add(card)
    for team in teams.values():
        leaders = {c for c in team if not to_pair.keeps_team_mates_apart(c.player, c.player)}
        for card in team:
            card.avoided = leaders if card in leaders else set()
            card.barred |= team - card.avoided - {card}
