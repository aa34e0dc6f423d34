"""What the public may see of results. Birth dates, genders and grades stay out."""

from collections.abc import Sequence
from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.players.models import Title
from chalicelib.results.boards import ByeResult, Outcome, RoundStatus, boards_in, byes_in
from chalicelib.results.figures import Figure
from chalicelib.results.models import Substitution, TeamPoints
from chalicelib.results.tiebreak_codes import Tiebreak, TiebreakRules
from chalicelib.standings.tables import Standing


class ScoringView(View):
    version: int
    rules: TiebreakRules
    tiebreaks: list[Tiebreak] | None
    team_event: bool
    teams_ranked_by: TeamPoints
    board_minimum_games: int
    team_best_scores: int


class PlayerView(View):
    entry_id: str | None = Field(description="Null for a line that was kept without an entry.")
    name: str
    rating: int | None


class ReplacedView(PlayerView):
    last_round: int


class StandingView(PlayerView):
    place: int
    start: int
    title: Title | None
    points: Figure
    scored: bool = Field(description="False for a place that was given with no points.")
    tiebreaks: dict[Tiebreak, Figure]
    performance: int | None
    withdrawn: bool
    re_entered: bool = Field(description="An entry given up for a re-entry. It is listed last.")
    replaced: list[ReplacedView]
    team: str | None
    board: int | None


class MatchView(View):
    round: int
    opponent: str | None = Field(description="Null for a bye.")
    scored: Figure
    conceded: Figure
    match_points: int | None


class TeamStandingView(View):
    place: int
    name: str
    match_points: int | None
    game_points: Figure
    tiebreak: Figure
    matches: list[MatchView]
    members: list[int] = Field(description="Start numbers: by board, or those whose scores count.")


class BoardStandingView(PlayerView):
    board: int
    place: int
    team: str
    points: Figure
    games: int
    percentage: Figure


class SectionStandingsView(View):
    section_id: str
    quad: int | None
    name: str
    rounds: int
    tiebreaks: list[Tiebreak]
    ranks_are_stated: bool
    stale: bool = Field(description="Results have changed since the ranks were stated.")
    players: list[StandingView]
    teams: list[TeamStandingView]
    boards: list[BoardStandingView]


class StandingsView(View):
    completed_at: datetime | None
    rules: TiebreakRules
    sections: list[SectionStandingsView] = Field(description="Each quad is listed by itself.")


class SeatedView(PlayerView):
    start: int


class BoardView(View):
    number: int
    white: SeatedView
    black: SeatedView
    result: Outcome | None
    score: str = Field(description="As it is printed. A file may give one that is no `result`.")


class ByeView(View):
    player: SeatedView
    result: ByeResult


class RoundView(View):
    number: int
    status: RoundStatus = Field(description="Only directors see a round before it is published.")
    boards: list[BoardView]
    byes: list[ByeView]

    @classmethod
    def of(cls, players: Sequence[Standing], number: int) -> Self:
        def seated(slot: Standing) -> SeatedView:
            return SeatedView.showing(slot.held_in(number), slot)

        boards = boards_in(players, number)
        return cls(
            number=number,
            status=RoundStatus.PUBLISHED if boards else RoundStatus.UNPAIRED,
            boards=[
                BoardView.showing(b, white=seated(b.white), black=seated(b.black), result=b.outcome)
                for b in boards
            ],
            byes=[ByeView(player=seated(p), result=bye) for p, bye in byes_in(players, number)],
        )


class ResultsView(View):
    """For directors."""

    section_id: str
    version: int
    substitutions: list[Substitution]
