"""The plans that a club sells."""

from typing import Any

from chalicelib.clubs.connect import as_merchant
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.members import plans
from chalicelib.members.commands import MembershipPlanChanges, NewMembershipPlan
from chalicelib.members.views import MembershipPlanView
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.players.players import club_page
from chalicelib.web.routes import Access

pages = Pages(__name__)

PLANS = "/clubs/{club_id}/membership-plans"
PLAN = PLANS + "/{plan_id}"


@pages.get(PLANS, Access.ADMIN)
def plans_page(ctx: Context, club_id: str) -> Page:
    club = as_merchant(ctx, club_for(ctx, club_id, Role.ADMIN))
    blank = {"runs": "months", "months": 12, "covers": 1}
    return club_page(ctx, club_id, "members/plans.html", blank, takes_cards=club.takes_cards)


@pages.post(PLANS, Access.ADMIN, shown_by=plans_page)
def add_plan(ctx: Context, club_id: str, typed: dict[str, Any]) -> Redirect:
    club_for(ctx, club_id, Role.ADMIN)
    plan = plans.add_plan(ctx, club_id, decode(NewMembershipPlan, _as_chosen(typed)))
    return Redirect(PLANS.format(club_id=club_id), f"{plan.name} is on sale.")


def _as_chosen(typed: dict[str, Any]) -> dict[str, Any]:
    """The field that is hidden may still hold something."""
    unused = "months" if typed.get("runs") == "date" else "ends_on"
    return {name: value for name, value in typed.items() if name != "runs"} | {unused: None}


@pages.get(PLAN, Access.ADMIN)
def plan_form(ctx: Context, club_id: str, plan_id: str) -> Page:
    club = club_for(ctx, club_id, Role.ADMIN)
    plan = plans.plan_of(club, plan_id)
    more = {"runs": "date" if plan.ends_on else "months", "version": club.version}
    values = MembershipPlanView.of(plan).model_dump(mode="json") | more
    return club_page(ctx, club_id, "members/plan.html", values, plan=plan)


@pages.post(PLAN, Access.ADMIN, shown_by=plan_form)
def save_plan(ctx: Context, club_id: str, plan_id: str, typed: dict[str, Any]) -> Redirect:
    club_for(ctx, club_id, Role.ADMIN)
    plans.edit_plan(ctx, club_id, plan_id, decode(MembershipPlanChanges, _as_chosen(typed)))
    return Redirect(PLANS.format(club_id=club_id), "Saved.")


@pages.post(f"{PLAN}/remove", Access.ADMIN, shown_by=plan_form)
def remove_plan(ctx: Context, club_id: str, plan_id: str) -> Redirect:
    plans.remove_plan(ctx, club_id, plan_id)
    return Redirect(PLANS.format(club_id=club_id), "The plan is removed.")
