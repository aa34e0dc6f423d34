"""The team Swiss (C.04.6), on match points, with game points to settle colours."""

from collections.abc import Mapping
from dataclasses import replace

from chalicelib.core.words import counted
from chalicelib.pairing.answer import PairedBoard, Pairing, PairingReason
from chalicelib.pairing.contenders import RoundToPair
from chalicelib.pairing.fide.adapter import FideBoard, MatchScores
from chalicelib.pairing.fide.way_on import by_fide_rules, by_other_rules


def pair_team_swiss(
    to_pair: RoundToPair, boards: int, game_halves: Mapping[int, list[int]]
) -> Pairing:
    paired = by_fide_rules(to_pair, MatchScores(boards, game_halves))
    if not paired:
        pairing = by_other_rules(to_pair)
        # Those rules' reasons speak of players and their points.
        return replace(pairing, boards=tuple(replace(each, why=()) for each in pairing.boards))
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
