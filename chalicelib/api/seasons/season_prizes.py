from dataclasses import replace

from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.prizes.commands import MoveInList
from chalicelib.seasons.access import administered
from chalicelib.seasons.board.read_leaderboard import follow
from chalicelib.seasons.board.winners import SeasonPrizes, winners
from chalicelib.seasons.commands import (
    NewSeasonPrizeList,
    SeasonPrizeListChanges,
    SeasonPrizeRuleChanges,
)
from chalicelib.seasons.editing import manage, prize_lists
from chalicelib.seasons.views import SeasonPrizeListView, SeasonPrizeRulesView
from chalicelib.web.routes import Access

api = Api(__name__)

_LIST = "/seasons/{season_id}/prize-lists/{season_list_id}"


@api.get("/seasons/{season_id}/prizes", Access.ANYONE)
def show_season_prizes(ctx: Context, season_id: str) -> SeasonPrizes:
    return winners(follow(ctx, season_id))


@api.get("/seasons/{season_id}/winners", Access.ANYONE)
def show_season_winners(ctx: Context, season_id: str) -> SeasonPrizes:
    """The prizes as the public sees them, whoever asks."""
    return winners(replace(follow(ctx, season_id), role=None))


@api.get("/seasons/{season_id}/prize-rules", Access.ADMIN)
def show_season_prize_rules(ctx: Context, season_id: str) -> SeasonPrizeRulesView:
    return SeasonPrizeRulesView.of(administered(ctx, season_id).season)


@api.patch("/seasons/{season_id}/prize-rules", Access.ADMIN)
def edit_season_prize_rules(
    ctx: Context, season_id: str, command: SeasonPrizeRuleChanges
) -> SeasonPrizeRulesView:
    return SeasonPrizeRulesView.of(manage.edit_season(ctx, season_id, command.as_season_changes()))


@api.get("/seasons/{season_id}/prize-lists", Access.ADMIN)
def list_season_prize_lists(ctx: Context, season_id: str) -> Listing[SeasonPrizeListView]:
    season = administered(ctx, season_id).season
    return Listing(items=[SeasonPrizeListView.of(each) for each in season.prize_lists])


@api.create("/seasons/{season_id}/prize-lists", Access.ADMIN)
def add_season_prize_list(
    ctx: Context, season_id: str, command: NewSeasonPrizeList
) -> SeasonPrizeListView:
    return SeasonPrizeListView.of(prize_lists.add_prize_list(ctx, season_id, command))


@api.patch(_LIST, Access.ADMIN)
def edit_season_prize_list(
    ctx: Context, season_id: str, season_list_id: str, command: SeasonPrizeListChanges
) -> SeasonPrizeListView:
    prizes = prize_lists.edit_prize_list(ctx, season_id, season_list_id, command)
    return SeasonPrizeListView.of(prizes)


@api.post(f"{_LIST}/move", Access.ADMIN, 204)
def move_season_prize_list(
    ctx: Context, season_id: str, season_list_id: str, command: MoveInList
) -> None:
    prize_lists.move_prize_list(ctx, season_id, season_list_id, command)


@api.delete(_LIST, Access.ADMIN)
def remove_season_prize_list(ctx: Context, season_id: str, season_list_id: str) -> None:
    prize_lists.remove_prize_list(ctx, season_id, season_list_id)
