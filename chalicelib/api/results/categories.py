from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.prizes.categories import edit_categories
from chalicelib.prizes.categories.category_players import category_players_of
from chalicelib.prizes.commands import AssignPlayers, CategoryChanges, NewCategory
from chalicelib.prizes.plan import open_plan
from chalicelib.prizes.views import CategoryPlayer, CategoryView
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/tournaments/{tournament_id}/categories", Access.TD)
def list_categories(ctx: Context, tournament_id: str) -> Listing[CategoryView]:
    tournament, plan = open_plan(ctx, tournament_id)
    return Listing(items=[CategoryView.of(tournament, plan, each) for each in plan.categories])


@api.create("/tournaments/{tournament_id}/categories", Access.TD)
def add_category(ctx: Context, tournament_id: str, command: NewCategory) -> CategoryView:
    """Categories are frozen while the tournament is completed."""
    return edit_categories.add_category(ctx, tournament_id, command)


@api.patch("/tournaments/{tournament_id}/categories/{prize_category_id}", Access.TD)
def edit_category(
    ctx: Context, tournament_id: str, prize_category_id: str, command: CategoryChanges
) -> CategoryView:
    """Switching to criteria discards the players who were assigned by hand."""
    return edit_categories.edit_category(ctx, tournament_id, prize_category_id, command)


@api.delete("/tournaments/{tournament_id}/categories/{prize_category_id}", Access.TD)
def remove_category(ctx: Context, tournament_id: str, prize_category_id: str) -> None:
    edit_categories.remove_category(ctx, tournament_id, prize_category_id)


@api.get("/tournaments/{tournament_id}/categories/{prize_category_id}/players", Access.TD)
def list_category_players(
    ctx: Context, tournament_id: str, prize_category_id: str
) -> Listing[CategoryPlayer]:
    """The participants, each marked as a member or not."""
    tournament, plan = open_plan(ctx, tournament_id)
    category = plan.category(prize_category_id)
    return Listing(items=list(category_players_of(ctx, tournament).players(category)))


@api.post("/tournaments/{tournament_id}/categories/{prize_category_id}/players", Access.TD)
def assign_players(
    ctx: Context, tournament_id: str, prize_category_id: str, command: AssignPlayers
) -> CategoryView:
    """Whoever is named in neither list stays as they are."""
    return edit_categories.assign_players(ctx, tournament_id, prize_category_id, command)
