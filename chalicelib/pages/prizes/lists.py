"""Where directors set up a tournament's prize lists, and the rules that they follow."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.prizes.commands import (
    ListsForEverySection,
    MoveInList,
    NewExclusion,
    NewPrizeList,
    PrizeListChanges,
    PrizeRuleChanges,
)
from chalicelib.prizes.lists import edit_lists, edit_rules
from chalicelib.prizes.models import ListKind
from chalicelib.prizes.payouts.payout_ledger import already_paid
from chalicelib.prizes.plan import history_of, open_plan
from chalicelib.prizes.views import PrizeListView, PrizeRulesView
from chalicelib.standings.choose_tiebreaks import show_scoring
from chalicelib.web.routes import Access

pages = Pages(__name__)

_LISTS = "/tournaments/{tournament_id}/prize-lists"
_LIST = _LISTS + "/{prize_list_id}"
_RULES = "/tournaments/{tournament_id}/prize-rules"
_EXCLUSIONS = "/tournaments/{tournament_id}/prize-exclusions"


@pages.get(_LISTS, Access.TD)
def prize_lists(ctx: Context, tournament_id: str) -> Page:
    tournament, plan = open_plan(ctx, tournament_id)
    scopes = [each.section_id for each in plan.lists if each.kind is not ListKind.SCHOOL]
    section_id = scopes[-1] if scopes else tournament.sections[0].id
    return Page(
        "prizes/lists.html",
        {"kind": "general", "method": "place", "section_id": section_id},
        tournament=tournament,
        prizes_paid=already_paid(ctx, tournament),
        plan=plan,
        lists=[PrizeListView.of(tournament, plan, each) for each in plan.lists],
        team_event=show_scoring(ctx, tournament_id).team_event,
    )


@pages.post(_LISTS, Access.TD, shown_by=prize_lists)
def add_list(ctx: Context, tournament_id: str, command: NewPrizeList) -> Redirect:
    added = edit_lists.add_list(ctx, tournament_id, command)
    return Redirect(_LISTS.format(tournament_id=tournament_id), f"Added {added.title}.")


@pages.post("/tournaments/{tournament_id}/prize-list-copies", Access.TD, shown_by=prize_lists)
def copy_lists(ctx: Context, tournament_id: str, command: ListsForEverySection) -> Redirect:
    edit_lists.copy_to_every_section(ctx, tournament_id, command)
    return Redirect(_LISTS.format(tournament_id=tournament_id), "Every section has those lists.")


@pages.get(_LIST, Access.TD)
def list_form(ctx: Context, tournament_id: str, prize_list_id: str) -> Page:
    tournament, plan = open_plan(ctx, tournament_id)
    shown = PrizeListView.of(tournament, plan, plan.prize_list(prize_list_id))
    return Page(
        "prizes/list.html",
        shown,
        tournament=tournament,
        plan=plan,
        prize_list=shown,
        prizes_paid=already_paid(ctx, tournament),
        team_event=show_scoring(ctx, tournament_id).team_event,
    )


@pages.post(_LIST, Access.TD, shown_by=list_form)
def save_list(
    ctx: Context, tournament_id: str, prize_list_id: str, command: PrizeListChanges
) -> Redirect:
    edit_lists.edit_list(ctx, tournament_id, prize_list_id, command)
    return Redirect(_LISTS.format(tournament_id=tournament_id), "Saved.")


@pages.post(_LIST + "/move", Access.TD, shown_by=prize_lists)
def move_list(
    ctx: Context, tournament_id: str, prize_list_id: str, command: MoveInList
) -> Redirect:
    moved = edit_lists.move_list(ctx, tournament_id, prize_list_id, command)
    return Redirect(f"/tournaments/{tournament_id}/prize-lists#list-{moved.id}")


@pages.post(_LIST + "/remove", Access.TD, shown_by=list_form)
def remove_list(ctx: Context, tournament_id: str, prize_list_id: str) -> Redirect:
    edit_lists.remove_list(ctx, tournament_id, prize_list_id)
    return Redirect(_LISTS.format(tournament_id=tournament_id), "The prize list is removed.")


@pages.get(_RULES, Access.TD)
def rules_form(ctx: Context, tournament_id: str) -> Page:
    tournament, plan = open_plan(ctx, tournament_id)
    names = edit_rules.names_of_competitors(ctx, tournament, plan)
    return Page(
        "prizes/rules.html",
        PrizeRulesView.of(tournament, plan),
        tournament=tournament,
        has_own_targets=bool(plan.section_targets),
        exclusions=edit_rules.list_exclusions(ctx, tournament_id),
        competitors=sorted(names.items(), key=lambda pair: pair[1].casefold()),
        prizes_paid=already_paid(ctx, tournament),
        history=history_of(ctx, tournament),
    )


@pages.post(_RULES, Access.TD, shown_by=rules_form)
def save_rules(ctx: Context, tournament_id: str, command: PrizeRuleChanges) -> Redirect:
    edit_rules.edit_rules(ctx, tournament_id, command)
    return Redirect(_RULES.format(tournament_id=tournament_id), "Saved.")


@pages.post(_EXCLUSIONS, Access.TD, shown_by=rules_form)
def exclude(ctx: Context, tournament_id: str, command: NewExclusion) -> Redirect:
    excluded = edit_rules.exclude(ctx, tournament_id, command)
    return Redirect(_RULES.format(tournament_id=tournament_id), f"{excluded.name} is excluded.")


@pages.post(_EXCLUSIONS + "/{competitor_id}/remove", Access.TD, shown_by=rules_form)
def readmit(ctx: Context, tournament_id: str, competitor_id: str) -> Redirect:
    edit_rules.readmit(ctx, tournament_id, competitor_id)
    return Redirect(_RULES.format(tournament_id=tournament_id), "They can win prizes again.")
