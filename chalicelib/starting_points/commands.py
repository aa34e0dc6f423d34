from typing import Any

from pydantic import BaseModel, Field

from chalicelib.core.fields import Id, Line
from chalicelib.core.models import Command
from chalicelib.prizes.awarding.terms import MOST_PLACES
from chalicelib.tournaments.commands import (
    NewPaymentOption,
    NewSection,
    RatingBodies,
    TournamentDetails,
)
from chalicelib.tournaments.formats import TeamMates
from chalicelib.tournaments.models import MOST_PAYMENT_OPTIONS, MOST_SECTIONS, RatingSystem

_KEEPS = "One of the earlier tournament's, which keeps whatever is left out here."
_REPLACES = "Replaces the starting point's."


class SectionRow(NewSection):
    id: Id | None = Field(None, description=_KEEPS)


class FeeRow(NewPaymentOption):
    description: Line = Field(title="fee's name")
    id: Id | None = Field(None, description=_KEEPS)


class EverySection(Command):
    """What is given here holds for each section that does not say otherwise."""

    rated_by: RatingBodies = Field([], title="federations", description="Empty is unrated.")
    rating_system: RatingSystem | None = None
    team_mates: TeamMates = TeamMates.PLUS_TWO


class Trophies(Command):
    """These become prize lists, in place of any that an earlier tournament has."""

    per_section: int | None = Field(None, ge=0, le=MOST_PLACES, title="number of trophies")
    for_schools: int | None = Field(None, ge=0, le=MOST_PLACES, title="number of trophies")
    scores_counted: int | None = Field(
        None, ge=1, le=100, title="number of scores", description="For each school."
    )


class WholeTournament(TournamentDetails):
    """Whatever is left out is the starting point's, with its times moved to the first day."""

    sections: list[SectionRow] = Field(
        [], min_length=1, max_length=MOST_SECTIONS, description=_REPLACES
    )
    every_section: EverySection = EverySection()
    payment_options: list[FeeRow] = Field(
        [], max_length=MOST_PAYMENT_OPTIONS, title="entry fees", description=_REPLACES
    )
    trophies: Trophies | None = Field(None, description=_REPLACES)
    separate_nights: bool = Field(
        False, description="Makes one round a week into a series, with a tournament for each night."
    )


def given(command: Command, shared: type[BaseModel]) -> dict[str, Any]:
    """The answers that were sent, to the fields of a model that the command is built on."""
    return {n: value for n, value in command.pick(shared).items() if n in command.model_fields_set}
