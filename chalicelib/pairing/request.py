"""What an engine is asked. Players are named by start number, and teams by name."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from chalicelib.results.crosstable import ONE, Colour, Participant, TeamMatch
from chalicelib.tournaments.formats import PairingRules as PairingRules
from chalicelib.tournaments.formats import TeamMates as TeamMates


class TeamSystem(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"


@dataclass(frozen=True, kw_only=True)
class PairingRequest:
    """Games from `round` on are not read, and an unfinished game counts as a draw.

    With `double`, rounds 1 and 2 are the two games of one pairing, as are 3 and 4. `round` is then
    odd, and the caller repeats its boards and its bye in the next with the colours reversed.
    """

    rules: PairingRules
    round: int
    total_rounds: int
    players: Sequence[Participant]  # all of the crosstable, with pairing ratings and teams
    playing: Collection[int]  # who is to be paired
    first_colour: Colour = Colour.WHITE  # the toss: the top player's colour in round 1
    team_mates: TeamMates = TeamMates.IGNORE
    apart: Collection[Collection[int]] = ()  # no two of one group meet, where that is possible
    # Whom each re-entry's earlier entries have played.
    re_entries: Mapping[int, Collection[int]] = field(default_factory=dict)
    late: Collection[int] = ()  # entered after the field was closed
    booked_byes: Collection[int] = ()  # have asked for a half-point bye in a later round
    bye: int | None = None  # chosen by hand; it is used only when an odd number play
    bye_points: Fraction = ONE  # what each PAIRING_BYE among the games is worth: 1, ½ or 0
    had_bye: Collection[int] = ()  # had the odd player's bye, though it is stored as another kind
    accelerated: bool = False  # by 28R1, or by the Baku method
    double: bool = False


@dataclass(frozen=True, kw_only=True)
class TeamPairingRequest:
    """The lineups are the players' `team` and `board`. A reserve moves up when one is missing."""

    system: TeamSystem
    round: int
    total_rounds: int  # a round-robin starts again, with colours reversed, when it runs out
    players: Sequence[Participant]
    playing: Collection[int]  # a team with none of these sits out
    teams: Sequence[str]  # in seeded order, the same in every round: see `line_ups.seeded`
    boards: int  # in a match
    # By team: the forfeits and byes that an imported file gave to none of its players.
    unplayed: Mapping[str, Sequence[TeamMatch]] = field(default_factory=dict)
    first_colour: Colour = Colour.WHITE
    apart: Collection[Collection[str]] = ()  # this and the next two are for a Swiss
    bye: str | None = None
    accelerated: bool = False
    double: bool = False
