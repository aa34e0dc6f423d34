"""A season's winners, and its prize lists."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.seasons.frame import follow_as_admin, season_page, versioned
from chalicelib.prizes.commands import MoveInList
from chalicelib.seasons.board.read_leaderboard import follow
from chalicelib.seasons.board.winners import winners
from chalicelib.seasons.commands import (
    NewSeasonPrizeList,
    SeasonChanges,
    SeasonPrizeListChanges,
)
from chalicelib.seasons.editing import manage, prize_lists
from chalicelib.seasons.views import SeasonPrizeListView
from chalicelib.web.routes import Access

pages = Pages(__name__)

_LISTS = "/seasons/{season_id}/prize-lists"
_LIST = _LISTS + "/{season_list_id}"


@pages.get("/seasons/{season_id}/prizes", Access.ANYONE)
def prizes(ctx: Context, season_id: str) -> Page:
    followed = follow(ctx, season_id)
    return season_page(ctx, followed, "prizes", prizes=winners(followed))


@pages.get(_LISTS, Access.ADMIN)
def lists(ctx: Context, season_id: str) -> Page:
    followed = follow_as_admin(ctx, season_id)
    form = followed.season.model_dump(mode="json", include={"prize_rules", "cumulative_prizes"})
    return season_page(ctx, followed, "prize_lists", form | {"method": "place"})


@pages.post(_LISTS, Access.ADMIN, shown_by=lists)
def add_list(ctx: Context, season_id: str, command: NewSeasonPrizeList) -> Redirect:
    added = prize_lists.add_prize_list(ctx, season_id, command)
    return Redirect(f"/seasons/{season_id}/prize-lists", f"Added {added.name}.")


@pages.post("/seasons/{season_id}/prize-rules", Access.ADMIN, shown_by=lists)
def save_rules(ctx: Context, season_id: str, command: SeasonChanges) -> Redirect:
    manage.edit_season(ctx, season_id, command)
    return Redirect(f"/seasons/{season_id}/prize-lists", "Saved.")


@pages.get(_LIST, Access.ADMIN)
def list_form(ctx: Context, season_id: str, season_list_id: str) -> Page:
    followed = follow_as_admin(ctx, season_id)
    shown = SeasonPrizeListView.of(followed.season.prize_list(season_list_id))
    return season_page(ctx, followed, "prize_list", versioned(shown, followed), prize_list=shown)


@pages.post(_LIST, Access.ADMIN, shown_by=list_form)
def save_list(
    ctx: Context, season_id: str, season_list_id: str, command: SeasonPrizeListChanges
) -> Redirect:
    prize_lists.edit_prize_list(ctx, season_id, season_list_id, command)
    return Redirect(f"/seasons/{season_id}/prize-lists", "Saved.")


@pages.post(f"{_LIST}/move", Access.ADMIN, shown_by=lists)
def move_list(ctx: Context, season_id: str, season_list_id: str, command: MoveInList) -> Redirect:
    prize_lists.move_prize_list(ctx, season_id, season_list_id, command)
    return Redirect(f"/seasons/{season_id}/prize-lists")


@pages.post(f"{_LIST}/remove", Access.ADMIN, shown_by=list_form)
def remove_list(ctx: Context, season_id: str, season_list_id: str) -> Redirect:
    prize_lists.remove_prize_list(ctx, season_id, season_list_id)
    return Redirect(f"/seasons/{season_id}/prize-lists", "The prize list is removed.")
