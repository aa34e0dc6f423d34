"""What scorers, directors and players ask for while a round is played."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from chalicelib.core.fields import Amount, Id, Line, Moment
from chalicelib.core.models import Command, Query
from chalicelib.results.boards import Outcome
from chalicelib.tournaments.models import MOST_ROUNDS

Pairing = Annotated[
    Id | None,
    Field(description="The board's, as you read it. If it has been re-paired, this is refused."),
]


class ScoreBoard(Command):
    result: Outcome | None = Field(description="+ and - are forfeits. Null clears the result.")
    pairing: Pairing = None
    seen: Outcome | Literal["none"] | None = Field(
        None,
        description="The result that you saw. If there is another by now, that one stands, "
        "and yours is shown beside it.",
    )
    settle: bool = Field(False, description="Dismisses the results that differ from this one.")
    tap: Id | None = Field(None, description="Your own id for it. Sent again, it counts once.")


class MyOutcome(StrEnum):
    WON = "won"
    DREW = "drew"
    LOST = "lost"


class ReportMyGame(Command):
    round: int = Field(ge=1, le=MOST_ROUNDS)
    outcome: MyOutcome
    pairing: Pairing = None


class AnswerForfeit(Command):
    withdraw: bool = Field(description="From the later rounds. Their games and their fee stay.")


class NewVolunteerLink(Command):
    name: Line | None = Field(None, description="Whom it is for.")
    takes_cash: bool = False
    expires_at: Moment | None = Field(
        None, title="expiry", description="Null is 6 am after the tournament's last day."
    )


class BoardSearch(Query):
    q: Line | None = Field(None, description="A board's number, or part of a name or a team.")
    section: Id | None = None
    round: int | None = Field(None, ge=1, le=MOST_ROUNDS, description="Null is what is on now.")


class ArrivalSearch(Query):
    q: Line | None = Field(None, description="Part of a name.")
    section: Id | None = None


class TakeCash(Command):
    due: Amount = Field(description="As you read it. If it has changed, nothing is recorded.")
    paid: Amount | None = Field(None, description="Likewise.")
    round: int | None = Field(None, ge=1, le=MOST_ROUNDS, description="The one to check in for.")
