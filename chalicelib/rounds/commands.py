"""What directors ask for in a round."""

from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from chalicelib.core.fields import Id, Line, LongLine
from chalicelib.core.models import Changes, Command
from chalicelib.results.boards import ByeResult, Outcome
from chalicelib.results.crosstable import Colour
from chalicelib.results.files.values import read_points
from chalicelib.tournaments.formats import PairingRules
from chalicelib.tournaments.models import MOST_ENTRIES, MOST_ROUNDS, MOST_SECTIONS


def _as_text(typed: object) -> object:
    return str(typed) if type(typed) in (int, Decimal) else typed


def _points(typed: object) -> Fraction | None:
    return read_points(str(typed))


Who = Annotated[
    LongLine,
    BeforeValidator(_as_text),
    Field(description="An entry's id, a start number, or enough of a name to leave no doubt."),
]
Points = Annotated[
    Fraction, BeforeValidator(_points), WithJsonSchema({"type": "string", "examples": ["3.5"]})
]


class BoardResult(Command):
    white: Who = Field(title="player with White")
    black: Who = Field(title="player with Black")
    result: Outcome | None = Field(None, description="+ and - are forfeits. Null is not over yet.")


class ByeGiven(Command):
    player: Who
    result: ByeResult = Field(title="kind of bye")


class RoundResults(Changes):
    """The whole round: whoever it leaves out was absent."""

    boards: list[BoardResult] = Field([], max_length=MOST_ENTRIES)
    byes: list[ByeGiven] = Field([], max_length=MOST_ENTRIES)


class FinalPlace(Command):
    player: Who
    place: int | None = Field(None, ge=1, le=MOST_ENTRIES)
    points: Points | None = None


class FinalPlaces(Changes):
    """Whoever has neither a place nor points did not play."""

    players: list[FinalPlace] = Field([], max_length=MOST_ENTRIES)


class NewTables(Command):
    kind: Literal["round_robin", "quads"] = "round_robin"
    double: bool = Field(False, description="Everyone meets twice, once with each color.")
    checked_in_only: bool = False


class TeamPlace(Command):
    player: Who
    team: Line | None = None
    board: int | None = Field(None, ge=1, le=100, description="Null is the next one free.")


class LineUps(Changes):
    """Players who are left out keep their team and board."""

    players: list[TeamPlace] = Field([], max_length=MOST_ENTRIES)


class NewSubstitution(Command):
    replaced_entry_id: Id = Field(title="player who leaves")
    entry_id: Id = Field(title="player who takes over")
    from_round: int = Field(ge=1, le=MOST_ROUNDS, title="first round")


class NewPairings(Command):
    rules: PairingRules | None = Field(None, description="Null is the section's, or as before.")
    bye: Line | None = Field(None, description="An entry's id, or in a team event a team's name.")
    first_colour: Colour | None = Field(None, title="color", description="Null is a toss.")
    again: bool = Field(False, description="Replaces a draft, with any changes made to it.")


class _OfPairings(Command):
    version: Id | None = Field(None, description="Of the pairings that you saw.")


class AdjustmentKind(StrEnum):
    SWAP = "swap"
    FLIP = "flip"
    BYE = "bye"
    ADD_BOARD = "add_board"
    UNPAIR = "unpair"


class Adjustment(_OfPairings):
    action: AdjustmentKind
    players: list[int] = Field([], max_length=MOST_ENTRIES, description="One or two start numbers.")


class Publish(_OfPairings):
    anyway: bool = Field(False, description="Even if the field or a result has changed under it.")


class TakeBack(_OfPairings):
    discard_results: bool = False


class ChosenRound(_OfPairings):
    section_id: Id
    round: int = Field(ge=1, le=MOST_ROUNDS)


class ChosenRounds(Command):
    sections: list[ChosenRound] = Field([], max_length=MOST_SECTIONS)


class PairingOptionChanges(Changes):
    last_round: int | None = Field(
        None, ge=1, le=MOST_ROUNDS, title="last round", description="They withdraw after it."
    )
    house_player: bool = Field(False, description="Plays only to make the number even.")
    fixed_board: int | None = Field(None, ge=1, le=MOST_ENTRIES, title="board")


class LineWithdrawal(Command):
    player: int = Field(ge=1, description="A start number.")
    withdrawn: bool = True


class KeepApart(Command):
    entry_id: Id = Field(title="other player")
    apart: bool = True
