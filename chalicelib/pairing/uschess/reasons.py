"""Each board's Why: its score group, its switches and its colors."""

from collections.abc import Iterable

from chalicelib.core.words import counted
from chalicelib.pairing.answer import PairingReason
from chalicelib.pairing.uschess.cards import Card
from chalicelib.pairing.uschess.colours import ColourClaim
from chalicelib.pairing.uschess.faults import ALTERNATION_LIMIT, EQUALISATION_LIMIT
from chalicelib.pairing.uschess.switches import Switch, SwitchKind
from chalicelib.pairing.wording import why_these_scores

_STEPS = {
    1: "has had the other color more often",
    2: "is further out of balance",
    3: "had the other color last round",
    4: "had the other color when their colors last differed",
    5: "ranks higher, and their colors have been the same",
}
_FOR_COLOURS = {
    SwitchKind.FOR_COLOURS: "{0} would have met {1}. A transposition improves the group's colors",
    SwitchKind.INTERCHANGE: "{0} and {1} change halves, which improves the group's colors",
    SwitchKind.OTHER_OPPONENT: "{0} would have met {1}. Another opponent improves the colors",
    SwitchKind.OTHER_ODD_PLAYER: "{0} drops in place of {1}, which improves the group's colors",
}
_FOR_OPPONENTS = {
    SwitchKind.FOR_OPPONENTS: (
        "29C",
        "{0} would have met {1}, but makes room for a switch nearby.",
    ),
    SwitchKind.INTERCHANGE: ("29C", "{0} and {1} change halves, so that the group can be paired."),
    SwitchKind.OTHER_ODD_PLAYER: (
        "29D1b",
        "{0} drops in place of {1}, to avoid a rematch or keep players apart.",
    ),
}


def why_this_board(
    high: Card, low: Card, switches: Iterable[Switch], claim: ColourClaim | None
) -> tuple[PairingReason, ...]:
    rule = "29C" if high.halves == low.halves else "29D"
    scores = why_these_scores(rule, (high.player, low.player), (high.halves, low.halves))
    return (*scores, *map(_why_switched, switches), _why_these_colours(high, low, claim))


def _why_switched(switch: Switch) -> PairingReason:
    kind, card, other, cost = switch
    both = card.player.start, other.player.start
    if kind is SwitchKind.FOR_OPPONENTS or other in card.avoided:
        if card.player.met.get(other.player.start):
            return PairingReason("27A1", "{0} has already played {1}.", both)
        if other.player.start in card.player.apart:
            return PairingReason("28T", "{0} is kept apart from {1}.", both)
        if other in card.barred or other in card.avoided:
            return PairingReason("28N", "{0} and {1} are teammates.", both)
    if cost is None:
        return PairingReason(*_FOR_OPPONENTS[kind], both)
    if not card.rating or not other.rating:
        return PairingReason("29E5g", f"{_FOR_COLOURS[kind]}. One of them is unrated.", both)
    rule = (
        "29E5a" if cost <= ALTERNATION_LIMIT else "29E5b" if cost <= EQUALISATION_LIMIT else "29E5f"
    )
    words = f"{_FOR_COLOURS[kind]}, at a cost of {counted(cost, 'rating point')}."
    return PairingReason(rule, words, both)


def _why_these_colours(high: Card, low: Card, claim: ColourClaim | None) -> PairingReason:
    if not claim:
        return PairingReason("29E2", "Neither is due a color, so colors alternate by board.")
    if claim.step:
        words = (
            f"Both are due {str(high.due).title()}. "
            f"{{0}} {_STEPS[claim.step]}, and gets {claim.colour.title()}."
        )
        return PairingReason("29E4", words, (claim.card.player.start,))
    dues = (f"due {card.due.title()}" if card.due else "due neither color" for card in (high, low))
    words = "{{0}} is {}, and {{1}} is {}.".format(*dues)
    return PairingReason("29E3", words, (high.player.start, low.player.start))
