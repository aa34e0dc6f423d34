"""A season's categories, and picking players by hand."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.seasons.frame import follow_as_admin, season_page, versioned
from chalicelib.seasons.commands import NewSeasonCategory, PickSeasonPlayers, SeasonCategoryChanges
from chalicelib.seasons.editing import categories
from chalicelib.seasons.models import MEMBERS
from chalicelib.seasons.views import SeasonCategoryView
from chalicelib.web.routes import Access

pages = Pages(__name__)

_CATEGORY = "/seasons/{season_id}/categories/{season_category_id}"


@pages.get("/seasons/{season_id}/categories", Access.ADMIN)
def category_list(ctx: Context, season_id: str) -> Page:
    return season_page(ctx, follow_as_admin(ctx, season_id), "categories", {"by_hand": False})


@pages.post("/seasons/{season_id}/categories", Access.ADMIN, shown_by=category_list)
def add_category(ctx: Context, season_id: str, command: NewSeasonCategory) -> Redirect:
    category = categories.add_category(ctx, season_id, command)
    picker = "" if category.criteria else f"/{category.id}/players"
    return Redirect(f"/seasons/{season_id}/categories{picker}", f"Added {category.name}.")


@pages.get(_CATEGORY, Access.ADMIN)
def category_form(ctx: Context, season_id: str, season_category_id: str) -> Page:
    followed = follow_as_admin(ctx, season_id)
    category = SeasonCategoryView.of(followed.season.category(season_category_id))
    return season_page(ctx, followed, "category", versioned(category, followed), category=category)


@pages.post(_CATEGORY, Access.ADMIN, shown_by=category_form)
def save_category(
    ctx: Context, season_id: str, season_category_id: str, command: SeasonCategoryChanges
) -> Redirect:
    categories.edit_category(ctx, season_id, season_category_id, command)
    return Redirect(f"/seasons/{season_id}/categories", "Saved.")


@pages.post(f"{_CATEGORY}/remove", Access.ADMIN, shown_by=category_form)
def remove_category(ctx: Context, season_id: str, season_category_id: str) -> Redirect:
    categories.remove_category(ctx, season_id, season_category_id)
    return Redirect(f"/seasons/{season_id}/categories", "The category is removed.")


@pages.get(f"{_CATEGORY}/players", Access.ADMIN)
def picker(ctx: Context, season_id: str, season_category_id: str) -> Page:
    followed = follow_as_admin(ctx, season_id)
    name = categories.name_of_list(followed.season, season_category_id)
    players = categories.show_picks(ctx, season_id, season_category_id)
    return season_page(ctx, followed, "picker", name=name, players=players)


@pages.post(f"{_CATEGORY}/players", Access.ADMIN, shown_by=picker)
def pick(
    ctx: Context, season_id: str, season_category_id: str, command: PickSeasonPlayers
) -> Redirect:
    categories.pick_players(ctx, season_id, season_category_id, command)
    return Redirect(f"/seasons/{season_id}/categories", "Saved.")


@pages.get("/seasons/{season_id}/members", Access.ADMIN)
def members_picker(ctx: Context, season_id: str) -> Page:
    return picker(ctx, season_id, MEMBERS)


@pages.post("/seasons/{season_id}/members", Access.ADMIN, shown_by=members_picker)
def pick_members(ctx: Context, season_id: str, command: PickSeasonPlayers) -> Redirect:
    return pick(ctx, season_id, MEMBERS, command)
