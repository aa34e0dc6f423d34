"""What players look at: the list, and how one player's rating came to be."""

from chalicelib.club_ratings.commands import RatingSearch
from chalicelib.club_ratings.read_ratings import club_ratings, export_ratings, history_of
from chalicelib.gateways.context import Context
from chalicelib.pages.chart import chart_of
from chalicelib.pages.door import Page, Pages
from chalicelib.pages.paging import paged
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/clubs/{club_id}/ratings", Access.ANYONE)
def rating_list(ctx: Context, request: Request, club_id: str, query: RatingSearch) -> Page:
    ratings = club_ratings(ctx, club_id)
    shown = paged(ratings.matching(query), request)
    about = {"club": ratings.club, "role": ratings.role, "ratings": ratings}
    return Page("club_ratings/list.html", query, query=query, shown=shown, **about)


@pages.get("/clubs/{club_id}/ratings.csv", Access.ANYONE)
def rating_file(ctx: Context, club_id: str, query: RatingSearch) -> Reply:
    ratings = club_ratings(ctx, club_id)
    filename = f"{ratings.club.name} ratings.csv"
    return download(export_ratings(ratings, query), "text/csv; charset=utf-8", filename)


@pages.get("/clubs/{club_id}/ratings/{player_id}", Access.ANYONE)
def rating_history(ctx: Context, request: Request, club_id: str, player_id: str) -> Page:
    ratings = club_ratings(ctx, club_id)
    player = history_of(ctx, ratings, player_id)
    steps = player.history
    line = [*(first.before for first in steps[:1]), *(step.after for step in steps)]
    return Page(
        "club_ratings/player.html",
        club=ratings.club,
        role=ratings.role,
        ratings=ratings,
        player=player,
        shown=paged(steps[::-1], request),
        chart=chart_of([line], from_zero=False),
    )
