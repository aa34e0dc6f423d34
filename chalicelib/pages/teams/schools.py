"""A school's list and invoice, for the directors."""

from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.team_orders import approve
from chalicelib.team_orders.commands import TeamPayment
from chalicelib.team_orders.read_invoice import for_director, team_path
from chalicelib.team_orders.record_check import record_check
from chalicelib.team_orders.remind import remind_now
from chalicelib.web.routes import Access

pages = Pages(__name__)

SCHOOL = "/tournaments/{tournament_id}/schools/{team_order_id}"


@pages.get(SCHOOL, Access.TD)
def school_page(ctx: Context, tournament_id: str, team_order_id: str) -> Page:
    invoice = for_director(ctx, team_order_id)
    if invoice.tournament.id != tournament_id:
        raise NotFound("team order")
    owed = invoice.balance.owed
    return Page(
        "teams/school.html",
        {"amount": owed.decimal if owed else "", "method": "check"},
        invoice=invoice,
        tournament=invoice.tournament,
        link=lambda page="": team_path(ctx, team_order_id, page),
    )


def _back(tournament_id: str, team_order_id: str, notice: str) -> Redirect:
    return Redirect(SCHOOL.format(tournament_id=tournament_id, team_order_id=team_order_id), notice)


@pages.post(f"{SCHOOL}/payments", Access.TD, shown_by=school_page)
def record(ctx: Context, tournament_id: str, team_order_id: str, command: TeamPayment) -> Redirect:
    payment = record_check(ctx, team_order_id, command)
    return _back(tournament_id, team_order_id, f"{payment.amount} is recorded.")


@pages.post(f"{SCHOOL}/approve", Access.TD, shown_by=school_page)
def approve_list(ctx: Context, tournament_id: str, team_order_id: str) -> Redirect:
    approve.approve(ctx, team_order_id)
    return _back(tournament_id, team_order_id, "The list is approved.")


@pages.post(f"{SCHOOL}/decline", Access.TD, shown_by=school_page)
def decline_list(ctx: Context, tournament_id: str, team_order_id: str) -> Redirect:
    approve.decline(ctx, team_order_id)
    return _back(tournament_id, team_order_id, "The seats are freed, and the coach is being told.")


@pages.post(f"{SCHOOL}/reminder", Access.TD, shown_by=school_page)
def remind(ctx: Context, tournament_id: str, team_order_id: str) -> Redirect:
    remind_now(ctx, team_order_id)
    return _back(tournament_id, team_order_id, "The coach gets one reminder today.")
