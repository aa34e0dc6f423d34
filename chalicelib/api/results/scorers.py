"""While a round is played. A volunteer's token opens the routes that are for scorers."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import Field

from chalicelib.api.door import Api
from chalicelib.core.models import Listing, Query
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import CheckIn
from chalicelib.registrations.views import ActivityView
from chalicelib.results.history import history_of_boards
from chalicelib.rounds.views import PairingOptionsView
from chalicelib.scorers import arrivals, forfeits, round_screen, volunteers
from chalicelib.scorers.commands import (
    AnswerForfeit,
    ArrivalSearch,
    BoardSearch,
    NewVolunteerLink,
    ScoreBoard,
    TakeCash,
)
from chalicelib.scorers.models import BoardAddress
from chalicelib.scorers.score_board import score_board
from chalicelib.scorers.views import (
    ArrivalsView,
    ArrivalView,
    ForfeitView,
    RoundScreenView,
    ScoredBoardView,
    VolunteerLinkView,
)
from chalicelib.web.routes import Access

api = Api(__name__)

T = TypeVar("T")

_TOURNAMENT = "/tournaments/{tournament_id}"
_BOARD = _TOURNAMENT + "/sections/{section_id}/rounds/{round_number}/boards/{number}"
_PAGE_SIZE = 500


class Offset(Query):
    cursor: str | None = Field(None, pattern=r"^[0-9]{1,6}$")

    def page_of(self, items: Sequence[T]) -> tuple[Sequence[T], str | None]:
        start = int(self.cursor or 0)
        end = start + _PAGE_SIZE
        return items[start:end], str(end) if end < len(items) else None


class PageOfBoards(BoardSearch, Offset):
    pass


class PageOfArrivals(ArrivalSearch, Offset):
    pass


@api.get(_TOURNAMENT + "/boards", Access.SCORER)
def list_boards(ctx: Context, tournament_id: str, query: PageOfBoards) -> RoundScreenView:
    """Of every section: those that need a look, then the unfinished, and then the rest."""
    screen = round_screen.open_screen(ctx, tournament_id)
    boards, cursor = query.page_of(round_screen.find_boards(ctx, screen, query))
    items = round_screen.show_boards(ctx, screen, boards)
    return RoundScreenView.showing(screen, items=items, next=cursor, total=len(screen.on_now))


@api.get(_TOURNAMENT + "/boards/activity", Access.TD)
def list_boards_activity(ctx: Context, tournament_id: str, query: Offset) -> Listing[ActivityView]:
    """Who gave, corrected, disputed or kept each board's result."""
    changes, cursor = query.page_of(history_of_boards(ctx, tournament_id))
    return Listing(items=[ActivityView.showing(each) for each in changes], next=cursor)


@api.put(_BOARD, Access.SCORER)
def score_a_board(
    ctx: Context,
    tournament_id: str,
    section_id: str,
    round_number: int,
    number: int,
    command: ScoreBoard,
) -> ScoredBoardView:
    """Sets one board's result, whatever happens on the others meanwhile."""
    at = BoardAddress(section_id, round_number, number)
    scored = score_board(ctx, tournament_id, at, command)
    return ScoredBoardView.of(scored, scored.reports)


@api.get(_TOURNAMENT + "/forfeits", Access.TD)
def list_forfeits(ctx: Context, tournament_id: str) -> Listing[ForfeitView]:
    """Those of whom no director has yet said whether they are to be paired again."""
    questions = forfeits.list_questions(ctx, tournament_id)
    return Listing(
        items=[ForfeitView.showing(q, q.answer, name=str(q.entry.player.name)) for q in questions]
    )


@api.post(_TOURNAMENT + "/forfeits/{entry_id}", Access.TD)
def answer_a_forfeit(
    ctx: Context, tournament_id: str, entry_id: str, command: AnswerForfeit
) -> PairingOptionsView:
    entry = forfeits.answer_forfeit(ctx, tournament_id, entry_id, command)
    return PairingOptionsView.showing(entry)


@api.get(_TOURNAMENT + "/arrivals", Access.SCORER)
def list_arrivals(ctx: Context, tournament_id: str, query: PageOfArrivals) -> ArrivalsView:
    """Check-in, with no contact details."""
    desk = arrivals.list_arrivals(ctx, tournament_id, query)
    entries, cursor = query.page_of(desk.found)
    items = [arrivals.as_shown(ctx, desk.tournament, entry) for entry in entries]
    return ArrivalsView.showing(desk, items=items, next=cursor)


@api.post(_TOURNAMENT + "/arrivals/{entry_id}", Access.SCORER)
def mark_an_arrival(
    ctx: Context, tournament_id: str, entry_id: str, command: CheckIn
) -> ArrivalView:
    return arrivals.mark_arrival(ctx, tournament_id, entry_id, command)


@api.post(_TOURNAMENT + "/arrivals/{entry_id}/cash", Access.SCORER)
def take_an_arrivals_cash(
    ctx: Context, tournament_id: str, entry_id: str, command: TakeCash
) -> ArrivalView:
    """And checks them in. A volunteer's link must allow it."""
    return arrivals.take_cash(ctx, tournament_id, entry_id, command)


@api.get(_TOURNAMENT + "/volunteer-links", Access.TD)
def list_volunteer_links(ctx: Context, tournament_id: str) -> Listing[VolunteerLinkView]:
    links = volunteers.list_links(ctx, tournament_id)
    return Listing(items=[VolunteerLinkView.of(ctx, link) for link in links])


@api.create(_TOURNAMENT + "/volunteer-links", Access.TD)
def create_volunteer_link(
    ctx: Context, tournament_id: str, command: NewVolunteerLink
) -> VolunteerLinkView:
    """For check-in and results at this tournament, and nothing else."""
    return VolunteerLinkView.of(ctx, volunteers.create_link(ctx, tournament_id, command))


@api.delete(_TOURNAMENT + "/volunteer-links/{link_id}", Access.TD)
def revoke_volunteer_link(ctx: Context, tournament_id: str, link_id: str) -> None:
    volunteers.revoke_link(ctx, tournament_id, link_id)
