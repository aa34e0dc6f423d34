"""What an engine answers. It holds no player's name, so it can be stored as it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class WarningKind(StrEnum):
    REMATCH = "rematch"
    NOT_KEPT_APART = "not_kept_apart"
    TEAM_MATES = "team_mates"
    THIRD_COLOUR = "third_colour"
    SECOND_BYE = "second_bye"
    NOT_PAIRED = "not_paired"
    NOT_PLAYING = "not_playing"  # seated by hand, though they were to sit out
    UNFINISHED_GAMES = "unfinished_games"
    DISPUTED_RESULT = "disputed_result"  # scorers gave two for one board
    TOO_MANY_ROUNDS = "too_many_rounds"  # a round-robin would suit this field better
    OTHER_RULES = "other_rules"  # FIDE's rules allow no pairing


@dataclass(frozen=True)
class PairingReason:
    """A sentence in which {0} and {1} stand for the names of `players`."""

    rule: str  # such as 29E5a; of a warning, its `WarningKind`
    words: str
    players: tuple[int, ...] = ()

    def say(self, names: Mapping[int, str]) -> str:
        return self.words.format(*(names.get(each, f"No. {each}") for each in self.players))


@dataclass(frozen=True)
class PairedBoard:
    white: int
    black: int
    why: tuple[PairingReason, ...] = ()


@dataclass(frozen=True)
class Pairing:
    boards: tuple[PairedBoard, ...]  # from the top board down
    bye: int | None = None
    why_bye: tuple[PairingReason, ...] = ()
    warnings: tuple[PairingReason, ...] = ()


@dataclass(frozen=True)
class PairedMatch:
    white: str  # the team that has White on the odd boards
    black: str
    boards: tuple[tuple[int | None, int | None], ...]  # White and Black; None is an empty seat
    why: tuple[str, ...] = ()


@dataclass(frozen=True)
class TeamPairing:
    matches: tuple[PairedMatch, ...]
    bye: str | None = None  # in a Swiss
    idle: tuple[str, ...] = ()  # in a round-robin, the teams that have no opponent present
    warnings: tuple[str, ...] = ()
