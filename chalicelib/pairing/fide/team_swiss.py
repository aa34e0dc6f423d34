"""The team Swiss (C.04.6), on match points, with game points to settle colours."""

from collections.abc import Mapping

from chalicelib.core.errors import Conflict
from chalicelib.core.words import counted
from chalicelib.pairing.answer import PairedBoard, Pairing, PairingReason
from chalicelib.pairing.contenders import RoundToPair
from chalicelib.pairing.fide.adapter import FideBoard, MatchScores, ask_gacrux


def pair_team_swiss(
    to_pair: RoundToPair, boards: int, game_halves: Mapping[int, list[int]]
) -> Pairing:
    paired = ask_gacrux(to_pair, MatchScores(boards, game_halves))
    if not paired:
        raise Conflict("no_pairing", "These teams cannot be paired without a rematch.")
    return Pairing(tuple(map(_match, paired.boards)), paired.bye.start if paired.bye else None)


def _match(match: FideBoard) -> PairedBoard:
    both = match.white.start, match.black.start
    # A won match is two match points, so half points are match points.
    scores = f"{{0}} is paired on {counted(match.halves[0], 'match point')}, "
    scores += f"and {{1}} on {match.halves[1]}."
    colours = f"{{0}} has White on the first board, by article {match.colour_rule}."
    return PairedBoard(
        *both, tuple(PairingReason("C.04.6", each, both) for each in (scores, colours))
    )
