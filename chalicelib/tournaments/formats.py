"""How a section is played, paired and rated."""

from enum import StrEnum

from chalicelib.core.models import Value


class SectionFormat(StrEnum):
    """In a team tournament, a Swiss or a round robin is between the teams."""

    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"
    QUADS = "quads"


class PairingRules(StrEnum):
    USCHESS = "uschess"
    FIDE_DUTCH = "fide-dutch"

    @property
    def label(self) -> str:
        return "US Chess" if self is PairingRules.USCHESS else "FIDE Dutch"


class TeamMates(StrEnum):
    """Whether players of one team may meet in an individual event."""

    IGNORE = "ignore"
    PLUS_TWO = "plus_two"  # only at plus two or better, to keep a score group together
    NEVER = "never"


class ByeWorth(StrEnum):
    """Of the bye that the odd player out is given."""

    FULL = "full"
    HALF = "half"
    ZERO = "zero"


class RatingBody(StrEnum):
    """Who rates a section's games."""

    USCHESS = "uschess"
    FIDE = "fide"
    NWSRS = "nwsrs"

    @property
    def label(self) -> str:
        return "US Chess" if self is RatingBody.USCHESS else self.name

    @property
    def federation(self) -> str:
        """As a player's details name it."""
        return "uscf" if self is RatingBody.USCHESS else self.value

    @property
    def needs_time_control(self) -> bool:
        return self is not RatingBody.NWSRS


class HowPlayed(Value):
    rated_by: list[RatingBody] = []
    format: SectionFormat = SectionFormat.SWISS
    rounds: int | None = None  # None: the tournament's, as for the next two
    time_control: str | None = None
    # On the wall clock, from midnight on the first day, so that they move with the date.
    round_minutes: list[int | None] = []
    pairing_rules: PairingRules | None = None
    team_mates: TeamMates = TeamMates.PLUS_TWO
    accelerated: bool = False
    double_rounds: bool = False
    bye_worth: ByeWorth = ByeWorth.FULL
    first_board: int | None = None  # None: on from the section before
    team_boards: int | None = None  # None: as many as most teams have players
    team_bye_wins: bool = False  # FIDE's rules make it a drawn match

    @property
    def games_a_round(self) -> int:
        """The crosstable has a round for each game. Times and byes go by announced rounds."""
        return 2 if self.double_rounds and self.format is SectionFormat.SWISS else 1

    def announced(self, game_round: int) -> int:
        return (game_round - 1) // self.games_a_round + 1
