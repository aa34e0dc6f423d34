"""What directors ask for in a round."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from chalicelib.core.fields import Id, Line, LongLine
from chalicelib.core.models import Changes, Command
from chalicelib.results.boards import ByeResult, Outcome
from chalicelib.results.files.values import read_points
from chalicelib.tournaments.models import MOST_ENTRIES, MOST_ROUNDS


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
    double: bool = Field(False, description="Everyone meets twice, once with each colour.")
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
