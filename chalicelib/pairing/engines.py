"""The way in. An engine is imported only when it is to pair, so no page pays for one."""

from dataclasses import replace

from chalicelib.core.errors import Conflict
from chalicelib.pairing.answer import Pairing, TeamPairing
from chalicelib.pairing.cautions import cautions, unfinished_games
from chalicelib.pairing.contenders import RoundToPair, round_to_pair
from chalicelib.pairing.request import PairingRequest, PairingRules, TeamPairingRequest


def pair(request: PairingRequest) -> Pairing:
    """The same request gives the same pairing, and there always is one: see its warnings."""
    if request.double and request.round % 2 == 0:
        raise Conflict("second_game", "The second game of a double round is paired with the first.")
    pairing = pair_round(request.rules, round_to_pair(request))
    return replace(pairing, warnings=(*unfinished_games(request), *pairing.warnings))


def pair_round(rules: PairingRules, to_pair: RoundToPair) -> Pairing:
    if rules is PairingRules.USCHESS:
        from chalicelib.pairing.uschess.swiss import pair_uschess as engine
    else:
        from chalicelib.pairing.fide.dutch import pair_dutch as engine

    pairing = engine(to_pair)
    boards = [(board.white, board.black) for board in pairing.boards]
    return replace(pairing, warnings=(*pairing.warnings, *cautions(to_pair, boards, pairing.bye)))


def pair_teams(request: TeamPairingRequest) -> TeamPairing:
    from chalicelib.pairing.teams import pair_matches

    return pair_matches(request)
