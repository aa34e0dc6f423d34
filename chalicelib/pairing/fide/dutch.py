"""The Dutch system (C.04.3), with what gacrux reports of each board."""

from chalicelib.pairing.answer import PairedBoard, Pairing, PairingReason
from chalicelib.pairing.contenders import RoundToPair
from chalicelib.pairing.fide.adapter import FideBoard
from chalicelib.pairing.fide.way_on import by_fide_rules, by_other_rules
from chalicelib.pairing.wording import chosen_by_hand, say_score, why_these_scores

# gacrux names the colour rules as the editions before 2025 did.
_COLOUR_RULES = {
    "E.1": ("5.2.1", "Neither player is denied a color preference."),
    "E.2": ("5.2.2", "Both prefer the same color, and the stronger preference is granted."),
    "E.3": ("5.2.3", "The colors are the reverse of the last time that theirs differed."),
    "E.4": ("5.2.4", "Both prefer the same color, and the higher-ranked player gets it."),
    "E.5": ("5.2.5", "Neither has played a game, so the colors follow from the toss."),
}


def pair_dutch(to_pair: RoundToPair) -> Pairing:
    paired = by_fide_rules(to_pair)
    if not paired:
        return by_other_rules(to_pair)
    boards = tuple(map(_board, paired.boards))
    if not (bye := paired.bye):
        return Pairing(boards)
    words = f"{{0}} is left over, with {say_score(bye.halves)}, and has not had a bye."
    why = chosen_by_hand(bye.start) if to_pair.bye else PairingReason("C.04.3", words, (bye.start,))
    return Pairing(boards, bye.start, (why,))


def _board(board: FideBoard) -> PairedBoard:
    scores = why_these_scores("C.04.3", (board.white, board.black), board.halves)
    colours = PairingReason(*_COLOUR_RULES[board.colour_rule])
    return PairedBoard(board.white.start, board.black.start, (*scores, colours))
