"""A round, step by step: rank, the bye, each score group from the top, and then colors."""

from collections import defaultdict

from chalicelib.pairing.answer import PairedBoard, Pairing
from chalicelib.pairing.contenders import RoundToPair
from chalicelib.pairing.uschess.byes import choose_bye, why_the_bye
from chalicelib.pairing.uschess.cards import OTHER, Card, Couple, couple, ranked_cards, without
from chalicelib.pairing.uschess.colours import stronger_claim
from chalicelib.pairing.uschess.concessions import concede
from chalicelib.pairing.uschess.groups import pair_group
from chalicelib.pairing.uschess.odd_players import top_group
from chalicelib.pairing.uschess.reasons import why_this_board
from chalicelib.pairing.uschess.switches import Switch, SwitchKind
from chalicelib.pairing.wording import chosen_by_hand
from chalicelib.results.crosstable import Colour


def pair_uschess(to_pair: RoundToPair) -> Pairing:
    cards = ranked_cards(to_pair)
    concede(cards)
    if len(cards) % 2:
        bye = choose_bye(cards)
        boards = _boards(to_pair, without(cards, [bye]))
        return Pairing(boards, bye.player.start, tuple(why_the_bye(bye, cards)))
    why_bye = (chosen_by_hand(to_pair.bye),) if to_pair.bye else ()
    return Pairing(_boards(to_pair, cards), to_pair.bye, why_bye)


def _boards(to_pair: RoundToPair, cards: list[Card]) -> tuple[PairedBoard, ...]:
    couples, switches = _pair_groups(cards)
    # In a double round nobody is due a color, and the toss is turned over each time.
    toss = to_pair.first_colour
    alternating = (
        [OTHER[toss], toss] if to_pair.double and to_pair.number % 2 == 0 else [toss, OTHER[toss]]
    )
    return tuple(
        _board(high, low, alternating[at % 2], switches[high] + switches[low])
        for at, (high, low) in enumerate(sorted(couples, key=lambda both: both[0].rank))
    )


def _pair_groups(cards: list[Card]) -> tuple[list[Couple], dict[Card, list[Switch]]]:
    couples: list[Couple] = []
    switches = defaultdict(list)
    dropped: list[Card] = []
    while cards:
        group = top_group(cards)
        cards = cards[len(group) :]
        paired = pair_group(dropped + group, cards)
        couples += (couple(*board) for board in paired.boards)
        dropped = paired.odd
        for switch in paired.switches:
            switches[switch.card].append(switch)
            if switch.kind in (SwitchKind.INTERCHANGE, SwitchKind.OTHER_ODD_PLAYER):
                switches[switch.other].append(switch)
    return couples, switches


def _board(high: Card, low: Card, by_board: Colour, switches: list[Switch]) -> PairedBoard:
    claim = stronger_claim(high, low)
    card, colour = (claim.card, claim.colour) if claim else (high, by_board)
    white, black = (high, low) if (card is high) == (colour is Colour.WHITE) else (low, high)
    why = why_this_board(high, low, dict.fromkeys(switches), claim)
    return PairedBoard(white.player.start, black.player.start, why)
