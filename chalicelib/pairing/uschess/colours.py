"""Who has White on a board (29E4), and what it costs whoever is denied their colour."""

from typing import NamedTuple

from chalicelib.pairing.uschess.cards import OTHER, Card
from chalicelib.results.crosstable import Colour


class ColourClaim(NamedTuple):
    card: Card
    colour: Colour
    step: int  # of 29E4, or 0 when the two are not due the same colour


def stronger_claim(high: Card, low: Card) -> ColourClaim | None:
    """None when neither is due a colour."""
    if not high.due or high.due is not low.due:
        card = high if high.due else low
        return ColourClaim(card, card.due, 0) if card.due else None
    if high.imbalance != low.imbalance:
        card = high if high.imbalance > low.imbalance else low
        return ColourClaim(card, high.due, 2 if high.imbalance and low.imbalance else 1)
    rounds = zip(reversed(high.player.colours), reversed(low.player.colours), strict=False)
    for ago, (highs, lows) in enumerate(rounds):
        if highs is not lows:
            # A colour against no game is a difference too, and whoever played gets the other.
            card, had = (high, highs) if highs else (low, lows)
            return ColourClaim(card, OTHER[had or Colour.WHITE], 4 if ago else 3)
    return ColourClaim(high, high.due, 5)


def denied(high: Card, low: Card) -> Card | None:
    """Whoever does not get the colour that both are due."""
    if high.due is not low.due or not (claim := stronger_claim(high, low)):
        return None
    return low if (claim.card is high) == (claim.colour is high.due) else high
