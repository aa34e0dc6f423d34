"""Pairings and standings as players and parents follow them."""

from pydantic import Field

from chalicelib.core.fields import Id
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages
from chalicelib.pages.paging import paged
from chalicelib.prizes.categories.category_filter import InCategory, category_filter
from chalicelib.results.boards import boards_in, byes_in, current_round
from chalicelib.results.files.wall_chart import say_cell
from chalicelib.standings.public_standings import Following, follow
from chalicelib.standings.tables import seats_by_name
from chalicelib.standings.tiebreaks.catalogue import RULES_WORDING, WORDING
from chalicelib.tournaments.models import MOST_ROUNDS
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)


class Looking(InCategory):
    section: Id | None = None
    round: int | None = Field(None, ge=1, le=MOST_ROUNDS)
    by_name: bool = False


def _page(template: str, following: Following, **values: object) -> Page:
    return Page(
        f"standings/{template}.html",
        None,
        following=following,
        tournament=following.tournament,
        may_manage=following.is_director,
        **values,
    )


@pages.get("/tournaments/{tournament_id}/standings", Access.ANYONE)
def standings_page(ctx: Context, request: Request, tournament_id: str, query: Looking) -> Page:
    following = follow(ctx, tournament_id, query.section)
    categories = category_filter(ctx, following.tournament, query.category)
    rows = [
        (part, player) for part in categories.narrow(following).parts for player in part.players
    ]
    return _page(
        "standings",
        following,
        shown=paged(rows, request),
        categories=categories,
        wording=WORDING,
        rules=RULES_WORDING[following.standings.scoring.rules],
    )


@pages.get("/tournaments/{tournament_id}/pairings", Access.ANYONE)
def pairings_page(ctx: Context, request: Request, tournament_id: str, query: Looking) -> Page:
    following = follow(ctx, tournament_id, query.section)
    number = query.round or current_round(following.players)
    boards, byes = boards_in(following.players, number), byes_in(following.players, number)
    shown = (
        paged(seats_by_name(boards, number), request) if query.by_name else paged(boards, request)
    )
    return _page(
        "pairings", following, number=number, by_name=query.by_name, shown=shown, byes=byes
    )


@pages.get("/tournaments/{tournament_id}/wall-chart", Access.ANYONE)
def wall_chart(ctx: Context, request: Request, tournament_id: str, query: Looking) -> Page:
    following = follow(ctx, tournament_id, query.section)
    shown = paged(sorted(following.players, key=lambda player: player.start), request)
    return _page("wall_chart", following, shown=shown, say_cell=say_cell)


@pages.get("/tournaments/{tournament_id}/teams", Access.ANYONE)
def teams_page(ctx: Context, tournament_id: str, query: Looking) -> Page:
    return _page("teams", follow(ctx, tournament_id, query.section))


@pages.get("/tournaments/{tournament_id}/projector", Access.ANYONE)
def projector(ctx: Context, tournament_id: str, query: Looking) -> Page:
    """Each section's pairings while a round is going on, and otherwise its standings."""
    following = follow(ctx, tournament_id, query.section)
    parts = following.parts if query.section else following.standings.sections
    slides = []
    for part in (part for part in parts if part.players):
        boards = boards_in(part.players, number := current_round(part.players))
        slides.append((part, number, [] if all(board.score for board in boards) else boards))
    return _page("projector", following, slides=slides, byes_in=byes_in)
