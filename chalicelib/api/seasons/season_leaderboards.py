from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.seasons.access import administered
from chalicelib.seasons.board.export import export_leaderboard
from chalicelib.seasons.board.read_leaderboard import follow, page_of_leaderboard, season_of_player
from chalicelib.seasons.board.views import LeaderboardView, PlayerSeason
from chalicelib.seasons.commands import (
    LeaderboardPaging,
    LeaderboardSearch,
    NewSeasonCategory,
    PickSeasonPlayers,
    SeasonCategoryChanges,
)
from chalicelib.seasons.editing import categories
from chalicelib.seasons.editing.categories import SeasonCandidate
from chalicelib.seasons.models import MEMBERS
from chalicelib.seasons.views import SeasonCategoryView
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access

api = Api(__name__)

_CATEGORY = "/seasons/{season_id}/categories/{season_category_id}"


@api.get("/seasons/{season_id}/leaderboard", Access.ANYONE)
def show_leaderboard(ctx: Context, season_id: str, query: LeaderboardPaging) -> LeaderboardView:
    return page_of_leaderboard(ctx, season_id, query)


@api.get("/seasons/{season_id}/leaderboard.csv", Access.ANYONE)
def download_leaderboard(ctx: Context, season_id: str, query: LeaderboardSearch) -> Reply:
    followed = follow(ctx, season_id)
    filename = f"{followed.season.name} leaderboard.csv"
    return download(export_leaderboard(followed, query), "text/csv; charset=utf-8", filename)


@api.get("/seasons/{season_id}/players/{player_id}", Access.ANYONE)
def show_players_season(ctx: Context, season_id: str, player_id: str) -> PlayerSeason:
    return season_of_player(ctx, follow(ctx, season_id), player_id)


@api.get("/seasons/{season_id}/members", Access.ADMIN)
def show_season_members(ctx: Context, season_id: str) -> Listing[SeasonCandidate]:
    """Those who count as members although they were not entered under a member's address."""
    return Listing(items=categories.show_picks(ctx, season_id, MEMBERS))


@api.post("/seasons/{season_id}/members", Access.ADMIN)
def pick_season_members(
    ctx: Context, season_id: str, command: PickSeasonPlayers
) -> Listing[SeasonCandidate]:
    categories.pick_players(ctx, season_id, MEMBERS, command)
    return Listing(items=categories.show_picks(ctx, season_id, MEMBERS))


@api.get("/seasons/{season_id}/categories", Access.ADMIN)
def list_season_categories(ctx: Context, season_id: str) -> Listing[SeasonCategoryView]:
    season = administered(ctx, season_id).season
    return Listing(items=[SeasonCategoryView.of(each) for each in season.categories])


@api.create("/seasons/{season_id}/categories", Access.ADMIN)
def add_season_category(
    ctx: Context, season_id: str, command: NewSeasonCategory
) -> SeasonCategoryView:
    return SeasonCategoryView.of(categories.add_category(ctx, season_id, command))


@api.patch(_CATEGORY, Access.ADMIN)
def edit_season_category(
    ctx: Context, season_id: str, season_category_id: str, command: SeasonCategoryChanges
) -> SeasonCategoryView:
    """Going over to criteria discards its list of players."""
    category = categories.edit_category(ctx, season_id, season_category_id, command)
    return SeasonCategoryView.of(category)


@api.delete(_CATEGORY, Access.ADMIN)
def remove_season_category(ctx: Context, season_id: str, season_category_id: str) -> None:
    categories.remove_category(ctx, season_id, season_category_id)


@api.get(f"{_CATEGORY}/players", Access.ADMIN)
def show_season_category_players(
    ctx: Context, season_id: str, season_category_id: str
) -> Listing[SeasonCandidate]:
    return Listing(items=categories.show_picks(ctx, season_id, season_category_id))


@api.post(f"{_CATEGORY}/players", Access.ADMIN)
def pick_season_category_players(
    ctx: Context, season_id: str, season_category_id: str, command: PickSeasonPlayers
) -> Listing[SeasonCandidate]:
    categories.pick_players(ctx, season_id, season_category_id, command)
    return Listing(items=categories.show_picks(ctx, season_id, season_category_id))
