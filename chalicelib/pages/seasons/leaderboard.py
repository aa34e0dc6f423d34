"""What players look at: a club's seasons, the leaderboard, and how one player got their points."""

from functools import partial

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import role_in
from chalicelib.directory.browse import latest_events, list_groups
from chalicelib.gateways.context import Context
from chalicelib.pages.chart import chart_of
from chalicelib.pages.door import Page, Pages
from chalicelib.pages.paging import paged
from chalicelib.pages.seasons.frame import season_page
from chalicelib.seasons.board.export import export_leaderboard
from chalicelib.seasons.board.read_leaderboard import follow, season_of_player
from chalicelib.seasons.board.views import LeaderboardRow
from chalicelib.seasons.commands import LeaderboardSearch
from chalicelib.seasons.editing.manage import list_seasons
from chalicelib.seasons.points.decimals import rounded
from chalicelib.seasons.points.sentences import say_base, say_best
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

pages = Pages(__name__)

MOST_ASKED = 3


@pages.get("/clubs/{club_id}/seasons", Access.ANYONE)
def season_list(ctx: Context, club_id: str) -> Page:
    club, role = show_club(ctx, club_id), role_in(ctx, club_id)
    return Page("seasons/list.html", club=club, role=role, seasons=list_seasons(ctx, club_id))


@pages.get("/seasons/{season_id}", Access.ANYONE)
def leaderboard(ctx: Context, request: Request, season_id: str, query: LeaderboardSearch) -> Page:
    followed = follow(ctx, season_id)
    season, board = followed.season, followed.leaderboard
    is_asked = board.rows and board.has_lookalikes and followed.has(Role.TD) and not query.q
    ids = {row.player_id for row in board.rows}
    groups = list_groups(ctx, season.club_id, among=ids) if is_asked else []
    return season_page(
        ctx,
        followed,
        "leaderboard",
        query,
        query=query,
        board=board,
        shown=paged(followed.rows(query), request),
        view=partial(LeaderboardRow.of, board.columns),
        duplicate_groups=groups,
        asked=groups[:MOST_ASKED],
        events=latest_events(ctx, groups[:MOST_ASKED]),
        chart=chart_of([leader.points for leader in followed.leaders], from_zero=True),
        base=board.base_in_words(say_base(season.scoring.base), closed=season.closed),
        best=say_best(season.best, len(board.events)),
    )


@pages.get("/seasons/{season_id}/leaderboard.csv", Access.ANYONE)
def leaderboard_file(ctx: Context, season_id: str, query: LeaderboardSearch) -> Reply:
    followed = follow(ctx, season_id)
    filename = f"{followed.season.name} leaderboard.csv"
    return download(export_leaderboard(followed, query), "text/csv; charset=utf-8", filename)


@pages.get("/seasons/{season_id}/players/{player_id}", Access.ANYONE)
def player_page(ctx: Context, season_id: str, player_id: str) -> Page:
    followed = follow(ctx, season_id)
    player = season_of_player(ctx, followed, player_id)
    return season_page(ctx, followed, "player", player=player, rounded=rounded)
