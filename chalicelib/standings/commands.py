from typing import Annotated

from pydantic import AfterValidator, Field

from chalicelib.core.fields import LongLine
from chalicelib.core.models import Changes, Command
from chalicelib.results.models import TeamPoints
from chalicelib.results.tiebreak_codes import Tiebreak, TiebreakRules
from chalicelib.tournaments.models import MOST_ROUNDS


def _without_gaps(order: list[Tiebreak | None] | None) -> list[Tiebreak | None] | None:
    return list(dict.fromkeys(filter(None, order or []))) or None


class ScoringChanges(Changes):
    rules: TiebreakRules
    tiebreaks: Annotated[list[Tiebreak | None] | None, AfterValidator(_without_gaps)] = Field(
        None, title="tiebreaks", description="In order. Null is the usual ones."
    )
    team_event: bool
    teams_ranked_by: TeamPoints = Field(title="points that teams are ranked by")
    board_minimum_games: int = Field(ge=1, le=MOST_ROUNDS, title="number of games")
    team_best_scores: int = Field(ge=1, le=100, title="number of scores")


class Reopening(Command):
    reason: LongLine | None = None
