from chalicelib.api.door import Api, held_token
from chalicelib.api.entering.entries import ENTRY
from chalicelib.api.entering.my_entries import MINE
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import AcceptFee, BuyReEntry
from chalicelib.registrations.directing import fee_claims, lists
from chalicelib.registrations.self_service import buy_re_entry as re_entering
from chalicelib.registrations.views import EntryView, OrderView
from chalicelib.treasury import add_on_list, owed_back
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

api = Api(__name__)


@api.post(f"{ENTRY}/accept-fee", Access.TD)
def accept_fee(ctx: Context, tournament_id: str, entry_id: str, command: AcceptFee) -> EntryView:
    """Clears the entry's `fee_doubt`: you have checked that the fee which they took is theirs."""
    entry = fee_claims.accept_fee(ctx, tournament_id, entry_id, command)
    return EntryView.of(lists.for_directors(ctx, tournament_id), entry)


@api.post(ENTRY + "/add-ons/{add_on_id}/refund", Access.TD)
def refund_add_on(ctx: Context, tournament_id: str, entry_id: str, add_on_id: str) -> EntryView:
    """Takes the add-on off the entry, and refunds what was paid for it. Safe to repeat."""
    entry = owed_back.give_up_add_on(ctx, tournament_id, entry_id, add_on_id)
    return EntryView.of(lists.for_directors(ctx, tournament_id), entry)


@api.get("/tournaments/{tournament_id}/add-on-sales", Access.TD)
def list_add_on_sales(ctx: Context, tournament_id: str) -> Listing[add_on_list.AddOnSales]:
    """Each add-on's totals, and who has it."""
    return Listing(items=add_on_list.list_sales(ctx, tournament_id))


@api.get("/tournaments/{tournament_id}/add-on-sales.csv", Access.TD)
def export_add_on_sales(ctx: Context, tournament_id: str) -> Reply:
    found = add_on_list.export_sales(ctx, tournament_id)
    return download(found.body, "text/csv; charset=utf-8", found.filename)


@api.post(f"{MINE}/re-entry", Access.TOKEN_HOLDER)
def buy_re_entry(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: BuyReEntry
) -> OrderView:
    """At a fee that is for re-entries. This entry is withdrawn once the order has been paid."""
    order = re_entering.buy_re_entry(ctx, tournament_id, entry_id, held_token(request), command)
    return OrderView.of(ctx, order)
