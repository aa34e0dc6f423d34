"""Where directors set up a tournament's categories, and assign players to them."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.prizes.categories import edit_categories
from chalicelib.prizes.categories.category_players import category_players_of
from chalicelib.prizes.commands import AssignPlayers, CategoryChanges, NewCategory
from chalicelib.prizes.payouts.payout_ledger import already_paid
from chalicelib.prizes.plan import open_plan
from chalicelib.prizes.views import CategoryView
from chalicelib.web.routes import Access

pages = Pages(__name__)

_CATEGORIES = "/tournaments/{tournament_id}/categories"
_CATEGORY = _CATEGORIES + "/{prize_category_id}"


@pages.get(_CATEGORIES, Access.TD)
def category_list(ctx: Context, tournament_id: str) -> Page:
    tournament, plan = open_plan(ctx, tournament_id)
    roll = category_players_of(ctx, tournament)
    listed = [(CategoryView.of(tournament, plan, c), roll.size_of(c)) for c in plan.categories]
    form = {"by_hand": False}
    return Page(
        "prizes/categories.html",
        form,
        tournament=tournament,
        roll=roll,
        listed=listed,
        prizes_paid=already_paid(ctx, tournament),
    )


@pages.post(_CATEGORIES, Access.TD, shown_by=category_list)
def add_category(ctx: Context, tournament_id: str, command: NewCategory) -> Redirect:
    added = edit_categories.add_category(ctx, tournament_id, command)
    onward = f"/{added.id}/players" if added.by_hand else ""
    return Redirect(f"/tournaments/{tournament_id}/categories{onward}", f"Added {added.name}.")


def _category_page(ctx: Context, tournament_id: str, category_id: str, template: str) -> Page:
    tournament, plan = open_plan(ctx, tournament_id)
    category = plan.category(category_id)
    shown, roll = CategoryView.of(tournament, plan, category), category_players_of(ctx, tournament)
    players = list(roll.players(category))
    return Page(
        template,
        shown,
        tournament=tournament,
        category=shown,
        roll=roll,
        players=players,
        prizes_paid=already_paid(ctx, tournament),
    )


@pages.get(_CATEGORY, Access.TD)
def category_form(ctx: Context, tournament_id: str, prize_category_id: str) -> Page:
    return _category_page(ctx, tournament_id, prize_category_id, "prizes/category.html")


@pages.post(_CATEGORY, Access.TD, shown_by=category_form)
def save_category(
    ctx: Context, tournament_id: str, prize_category_id: str, command: CategoryChanges
) -> Redirect:
    edit_categories.edit_category(ctx, tournament_id, prize_category_id, command)
    return Redirect(f"/tournaments/{tournament_id}/categories/{prize_category_id}", "Saved.")


@pages.post(_CATEGORY + "/remove", Access.TD, shown_by=category_form)
def remove_category(ctx: Context, tournament_id: str, prize_category_id: str) -> Redirect:
    edit_categories.remove_category(ctx, tournament_id, prize_category_id)
    return Redirect(f"/tournaments/{tournament_id}/categories", "The category is removed.")


@pages.get(_CATEGORY + "/players", Access.TD)
def picker(ctx: Context, tournament_id: str, prize_category_id: str) -> Page:
    return _category_page(ctx, tournament_id, prize_category_id, "prizes/picker.html")


@pages.post(_CATEGORY + "/players", Access.TD, shown_by=picker)
def assign_players(
    ctx: Context, tournament_id: str, prize_category_id: str, command: AssignPlayers
) -> Redirect:
    edit_categories.assign_players(ctx, tournament_id, prize_category_id, command)
    here = f"/tournaments/{tournament_id}/categories/{prize_category_id}/players"
    return Redirect(here, "Saved.")
