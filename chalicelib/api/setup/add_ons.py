from chalicelib.api.door import Api
from chalicelib.gateways.context import Context
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.later_dates import reaching
from chalicelib.tournaments.fees import edit_add_ons, edit_rules
from chalicelib.tournaments.fees.commands import AddOnChanges, FeeRuleChanges, NewAddOn
from chalicelib.tournaments.fees.views import AddOnView, FeeRulesView
from chalicelib.web.routes import Access

api = Api(__name__)

ADD_ONS = "/tournaments/{tournament_id}/add-ons"


@api.create(ADD_ONS, Access.TD)
def add_add_on(ctx: Context, tournament_id: str, command: NewAddOn, query: WhichDates) -> AddOnView:
    with reaching(ctx, tournament_id, query):
        return edit_add_ons.add_add_on(ctx, tournament_id, command)


@api.patch(ADD_ONS + "/{add_on_id}", Access.TD)
def edit_add_on(
    ctx: Context, tournament_id: str, add_on_id: str, command: AddOnChanges, query: WhichDates
) -> AddOnView:
    """A new price stops the checkouts under way with it. Those players are asked again."""
    with reaching(ctx, tournament_id, query):
        return edit_add_ons.edit_add_on(ctx, tournament_id, add_on_id, command)


@api.delete(ADD_ONS + "/{add_on_id}", Access.TD)
def remove_add_on(ctx: Context, tournament_id: str, add_on_id: str, query: WhichDates) -> None:
    """Those who have bought it keep it."""
    with reaching(ctx, tournament_id, query):
        edit_add_ons.remove_add_on(ctx, tournament_id, add_on_id)


@api.patch("/tournaments/{tournament_id}/fee-rules", Access.TD)
def edit_fee_rules(
    ctx: Context, tournament_id: str, command: FeeRuleChanges, query: WhichDates
) -> FeeRulesView:
    """The sibling discount and the refund rule."""
    with reaching(ctx, tournament_id, query):
        return edit_rules.edit_fee_rules(ctx, tournament_id, command)
