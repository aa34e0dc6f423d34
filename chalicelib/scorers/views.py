"""What scorers see. Volunteers are among them, so nothing here says how to reach anyone."""

from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import Listing, View
from chalicelib.gateways.context import Context
from chalicelib.results.boards import Outcome
from chalicelib.results.crosstable import Colour
from chalicelib.scorers.commands import MyOutcome
from chalicelib.scorers.hall_boards import HallBoard
from chalicelib.scorers.models import BoardReports, VolunteerLink
from chalicelib.scorers.volunteers import token_of, url_of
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


class RoundScreenView(Listing[ScoredBoardView]):
    playing: int = Field(description="Games with no result, of those that are on now.")
    total: int


class MyGameView(View):
    round: int
    board: int
    pairing: str
    colour: Colour
    opponent: str
    result: Outcome | None = Field(description="Once it counts.")
    i_said: MyOutcome | None
    they_said: MyOutcome | None = Field(description="From your side: won means that you did.")


class ForfeitView(View):
    entry_id: str
    name: str
    round: int
    forfeited: bool = Field(description="False: they were withdrawn for one, since corrected.")


class ArrivalView(View):
    entry_id: str
    name: str
    section: str
    here: bool
    can_check_in: bool = Field(description="False while their entry is not confirmed.")
    owes: bool
    due: str | None = Field(description="Only where there is cash for you to take.")
    paid: str | None


class ArrivalsView(Listing[ArrivalView]):
    round: int
    here: int
    not_yet_here: int


class VolunteerLinkView(View):
    id: str
    name: str
    takes_cash: bool
    expires_at: datetime
    revoked_at: datetime | None
    url: str | None = Field(description="Null once it has expired or been revoked.")
    token: str | None = Field(description="A bearer token for the routes that are for scorers.")

    @classmethod
    def of(cls, ctx: Context, link: VolunteerLink) -> Self:
        if not link.works_at(ctx.now()):
            return cls.showing(link, url=None, token=None)
        return cls.showing(link, url=url_of(ctx, link), token=token_of(ctx, link))

    def without_secrets(self) -> Self:
        return self.but(url=None, token=None)
