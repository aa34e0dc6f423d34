"""The round screen: one tap for a board."""

from urllib.parse import urlencode

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.prizes.payouts.payout_ledger import already_paid
from chalicelib.results.boards import say_outcome
from chalicelib.results.history import history_of_boards
from chalicelib.scorers import forfeits, round_screen
from chalicelib.scorers.commands import AnswerForfeit, BoardSearch, ScoreBoard
from chalicelib.scorers.models import BoardAddress
from chalicelib.scorers.score_board import score_board
from chalicelib.tournaments.access import Volunteer, directed
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

BOARDS = "/tournaments/{tournament_id}/boards"
ROWS = 200  # a list that fits is searched on the phone, with no network


@pages.get(BOARDS, Access.SCORER)
def boards(ctx: Context, request: Request, tournament_id: str, query: BoardSearch) -> Page:
    screen = round_screen.open_screen(ctx, tournament_id)
    here = BOARDS.format(tournament_id=tournament_id)
    shown = paged(round_screen.find_boards(ctx, screen, query), request, ROWS, here)
    is_director = not isinstance(ctx.actor, Volunteer)
    return Page(
        "scorers/boards.html",
        query,
        tournament=screen.tournament,
        screen=screen,
        shown=shown,
        boards=round_screen.show_boards(ctx, screen, shown.items),
        is_director=is_director,
        absences=forfeits.questions_in(ctx, screen.sections) if is_director else [],
        prizes_paid=already_paid(ctx, screen.tournament) if is_director else None,
        say_outcome=say_outcome,
        keep=urlencode(request.query),
    )


@pages.get(BOARDS + "/history", Access.TD)
def history(ctx: Context, request: Request, tournament_id: str) -> Page:
    shown = paged(history_of_boards(ctx, tournament_id)[::-1], request)
    return Page("scorers/history.html", tournament=directed(ctx, tournament_id), shown=shown)


def _back(
    request: Request, tournament_id: str, notice: str | None = None, at: str = ""
) -> Redirect:
    return Redirect(f"/tournaments/{tournament_id}/boards?{urlencode(request.query)}{at}", notice)


@pages.post(BOARDS + "/{section_id}/{round_number}/{number}", Access.SCORER, shown_by=boards)
def tap(
    ctx: Context,
    request: Request,
    tournament_id: str,
    section_id: str,
    round_number: int,
    number: int,
    command: ScoreBoard,
) -> Redirect:
    score_board(ctx, tournament_id, BoardAddress(section_id, round_number, number), command)
    return _back(request, tournament_id, at="#results")


@pages.post("/tournaments/{tournament_id}/forfeits/{entry_id}", Access.TD, shown_by=boards)
def answer_forfeit(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: AnswerForfeit
) -> Redirect:
    entry = forfeits.answer_forfeit(ctx, tournament_id, entry_id, command)
    outcome = "is out of the later rounds" if command.withdraw else "will be paired"
    return _back(request, tournament_id, f"{entry.player.name} {outcome}.")
