"""Add-ons, the sibling discount and the refund rule."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.later_dates import reaching
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.fees import edit_add_ons
from chalicelib.tournaments.fees.commands import AddOnChanges, FeeRuleChanges, NewAddOn
from chalicelib.tournaments.fees.edit_rules import edit_fee_rules
from chalicelib.tournaments.fees.views import AddOnView, FeeRulesView
from chalicelib.tournaments.offer import show_stock
from chalicelib.web.routes import Access

pages = Pages(__name__)

ADD_ONS = "/tournaments/{tournament_id}/add-ons"
RULES = "/tournaments/{tournament_id}/fee-rules"


@pages.get(ADD_ONS, Access.TD)
def add_on_list(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    stock = show_stock(ctx, tournament)
    return Page(
        "setup/add_ons.html",
        {"most_each": 1, "donation": False},
        tournament=tournament,
        stock=stock,
    )


@pages.post(ADD_ONS, Access.TD, shown_by=add_on_list)
def add_add_on(ctx: Context, tournament_id: str, command: NewAddOn, query: WhichDates) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        added = edit_add_ons.add_add_on(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/add-ons", reached.notice(f"Added {added.name}."))


@pages.get(ADD_ONS + "/{add_on_id}", Access.TD)
def add_on_form(ctx: Context, tournament_id: str, add_on_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    add_on = AddOnView.of(edit_add_ons.add_on_of(tournament, add_on_id))
    more = {"version": tournament.version, "choices": "\n".join(add_on.choices)}
    return Page(
        "setup/add_on.html", add_on.model_dump() | more, tournament=tournament, add_on=add_on
    )


@pages.post(ADD_ONS + "/{add_on_id}", Access.TD, shown_by=add_on_form)
def save_add_on(
    ctx: Context, tournament_id: str, add_on_id: str, command: AddOnChanges, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        edit_add_ons.edit_add_on(ctx, tournament_id, add_on_id, command)
    return Redirect(f"/tournaments/{tournament_id}/add-ons", reached.notice("Saved."))


@pages.post(ADD_ONS + "/{add_on_id}/remove", Access.TD, shown_by=add_on_form)
def remove_add_on(ctx: Context, tournament_id: str, add_on_id: str, query: WhichDates) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        edit_add_ons.remove_add_on(ctx, tournament_id, add_on_id)
    return Redirect(
        f"/tournaments/{tournament_id}/add-ons", reached.notice("The add-on is removed.")
    )


@pages.get(RULES, Access.TD)
def rules_form(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    form = FeeRulesView.of(tournament).model_dump(mode="json") | {"version": tournament.version}
    return Page("setup/fee_rules.html", form, tournament=tournament)


@pages.post(RULES, Access.TD, shown_by=rules_form)
def save_rules(
    ctx: Context, tournament_id: str, command: FeeRuleChanges, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        edit_fee_rules(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/fees", reached.notice("Saved."))
