"""What scorers see. Volunteers are among them, so nothing here says how to reach anyone."""

from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.results.boards import Outcome
from chalicelib.scorers.hall_boards import HallBoard
from chalicelib.scorers.models import BoardReports
from chalicelib.scorers.weigh import pairing_of


class GivenResultView(View):
    result: Outcome | None
    by: str
    at: datetime | None


class ScoredBoardView(View):
    section_id: str
    section: str
    round: int
    number: int
    pairing: str = Field(description="Name it with a result, so that it reaches no other players.")
    white: str
    black: str
    result: Outcome | None
    score: str
    match: str | None = Field(description="In a team tournament: the teams and their score.")
    reports: list[GivenResultView] = Field(
        description="Empty, unless results differ or a player's waits to be accepted. "
        "Then each, with any that counts first."
    )

    @classmethod
    def of(cls, found: HallBoard, reports: BoardReports | None, match: str | None = None) -> Self:
        board = found.board
        return cls.showing(
            board,
            section_id=found.in_play.section.id,
            section=found.in_play.section.name,
            round=found.round,
            pairing=pairing_of(board),
            white=found.name_of(board.white),
            black=found.name_of(board.black),
            result=board.outcome,
            match=match,
            reports=_all_given(reports) if reports and reports.others else [],
        )


def _all_given(reports: BoardReports) -> list[GivenResultView]:
    others = [GivenResultView.showing(each) for each in reports.others]
    if not reports.result:
        return others
    unsigned = GivenResultView(result=reports.result, by="The round’s sheet or a file", at=None)
    return [GivenResultView.showing(reports.standing or unsigned), *others]
