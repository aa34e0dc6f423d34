"""Who sits out when the number is odd (28L)."""

from chalicelib.pairing.answer import PairingReason
from chalicelib.pairing.uschess.cards import Card, without
from chalicelib.pairing.uschess.matching import left_over
from chalicelib.pairing.wording import say_score


def choose_bye(cards: list[Card]) -> Card:
    in_turn = sorted(cards, key=_turn)
    return next(card for card in in_turn if not left_over(without(cards, [card])))


def _turn(card: Card) -> tuple[int, ...]:
    player = card.player
    is_new = player.is_late and not player.past
    return player.had_bye, card.halves, player.has_half_bye, not card.rating, is_new, -card.rank


def why_the_bye(bye: Card, cards: list[Card]) -> list[PairingReason]:
    words = f"{{0}} is the lowest-ranked player who can have the bye, with {say_score(bye.halves)}."
    passed_over = (_why_not(card, bye) for card in cards[bye.rank + 1 :][::-1][:5])
    return [PairingReason("28L2", words, (bye.player.start,)), *passed_over]


def _why_not(card: Card, bye: Card) -> PairingReason:
    player = card.player
    if _turn(card) < _turn(bye):
        rule, words = "27A1", "Without {0}, the others could not all be paired."
    elif player.had_bye:
        rule, words = "28L3", "{0} has had a bye or a win by forfeit."
    elif player.has_half_bye:
        rule, words = "28L4", "{0} has taken or asked for a half-point bye."
    elif not card.rating:
        rule, words = "28L2", "{0} is unrated."
    else:
        rule, words = "28L2", "{0} entered late."
    return PairingReason(rule, words, (player.start,))
