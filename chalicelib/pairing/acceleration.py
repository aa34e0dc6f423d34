"""Points that the stronger half gets in the first rounds, for pairing only."""

from math import ceil

from chalicelib.pairing.contenders import Contender, RoundToPair
from chalicelib.results.crosstable import Result

_SAT_OUT = {Result.ZERO_BYE, Result.HALF_BYE, Result.FULL_BYE}


def added_by_28r1(to_pair: RoundToPair) -> dict[int, int]:
    """Half points by start number: one win's worth, in rounds 1 and 2."""
    if not to_pair.accelerated or to_pair.number > 2:
        return {}
    starters = _starters(to_pair)
    top = _top_half(to_pair, starters[: len(starters) // 2 * 2])
    return {player.start: to_pair.win for player in top}


def added_by_baku(to_pair: RoundToPair) -> tuple[list[Contender], list[int]]:
    """Who is accelerated, and the half points that they get in each round from the first."""
    if not to_pair.accelerated:
        return [], []
    rounds = ceil(to_pair.total / 2)
    added = [to_pair.win] * ceil(rounds / 2) + [to_pair.win // 2] * (rounds // 2)
    return _top_half(to_pair, _starters(to_pair)), added


def _starters(to_pair: RoundToPair) -> list[Contender]:
    def was_paired(player: Contender) -> bool:
        if not player.past:
            return player.is_playing
        return player.past[0].result not in _SAT_OUT

    return sorted(filter(was_paired, to_pair.contenders), key=lambda player: player.seed)


def _top_half(to_pair: RoundToPair, starters: list[Contender]) -> list[Contender]:
    """An even number of the starters, and each later entrant who is seeded among them."""
    top = starters[: 2 * ceil(len(starters) / 4)]
    return [player for player in to_pair.contenders if top and player.seed <= top[-1].seed]
