"""What a director does about the fees and add-ons that players took."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.manage.entry import ENTRY, back_to, entry_page
from chalicelib.registrations.commands import AcceptFee
from chalicelib.registrations.directing import fee_claims
from chalicelib.tournaments.access import directed
from chalicelib.treasury import add_on_list, owed_back
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.post(f"{ENTRY}/accept-fee", Access.TD, shown_by=entry_page)
def accept_fee(ctx: Context, tournament_id: str, entry_id: str, command: AcceptFee) -> Redirect:
    return back_to(fee_claims.accept_fee(ctx, tournament_id, entry_id, command), "The fee stands.")


@pages.post(ENTRY + "/add-ons/{add_on_id}/refund", Access.TD, shown_by=entry_page)
def refund_add_on(ctx: Context, tournament_id: str, entry_id: str, add_on_id: str) -> Redirect:
    entry = owed_back.give_up_add_on(ctx, tournament_id, entry_id, add_on_id)
    return back_to(entry, "The add-on is off this entry.")


@pages.get("/tournaments/{tournament_id}/add-on-sales", Access.TD)
def add_on_sales(ctx: Context, tournament_id: str) -> Page:
    sales = add_on_list.list_sales(ctx, tournament_id)
    return Page("money/add_ons.html", tournament=directed(ctx, tournament_id), sales=sales)


@pages.get("/tournaments/{tournament_id}/add-on-sales.csv", Access.TD)
def export_add_on_sales(ctx: Context, tournament_id: str) -> Reply:
    found = add_on_list.export_sales(ctx, tournament_id)
    return download(found.body, "text/csv; charset=utf-8", found.filename)
