"""A departure from the natural pairing, kept so that its board can say why."""

from enum import Enum, auto
from typing import NamedTuple

from chalicelib.pairing.uschess.cards import Card


class SwitchKind(Enum):
    FOR_OPPONENTS = auto()  # `card` would have met `other`
    FOR_COLOURS = auto()  # likewise
    INTERCHANGE = auto()  # `card` and `other` changed halves
    OTHER_OPPONENT = auto()  # `card` dropped, and would have met `other`
    OTHER_ODD_PLAYER = auto()  # `card` drops in place of `other`


class Switch(NamedTuple):
    kind: SwitchKind
    card: Card
    other: Card
    cost: int | None = None  # in rating points, if it was made for colors
