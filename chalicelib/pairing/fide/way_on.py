"""Where FIDE's rules allow no pairing they leave it to the arbiter. This offers a way on."""

from dataclasses import replace

from chalicelib.pairing.answer import Pairing, PairingReason, WarningKind
from chalicelib.pairing.contenders import RoundToPair
from chalicelib.pairing.fide.adapter import FideRound, MatchScores, ask_gacrux
from chalicelib.pairing.uschess.cards import ranked_cards
from chalicelib.pairing.uschess.concessions import concede
from chalicelib.pairing.uschess.swiss import pair_uschess


def by_fide_rules(to_pair: RoundToPair, matches: MatchScores | None = None) -> FideRound | None:
    """A wish to keep players apart is the director's and not FIDE's, so it gives way first."""
    lifted = concede(ranked_cards(replace(to_pair, accelerated=False)))
    conceded = {frozenset((one.player.start, other.player.start)) for one, other in lifted}
    return ask_gacrux(replace(to_pair, conceded=conceded), matches)


def by_other_rules(to_pair: RoundToPair) -> Pairing:
    """US Chess has no absolute rule on colors, and allows the fewest rematches."""
    words = (
        "FIDE's rules allow no pairing for this round. These boards follow the US Chess rules, "
        "with as few rematches as possible."
    )
    warning = PairingReason(WarningKind.OTHER_RULES, words)
    return replace(pair_uschess(to_pair), warnings=(warning,))
