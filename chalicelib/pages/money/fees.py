"""What a director does about the fees and add-ons that players took."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Pages, Redirect
from chalicelib.pages.manage.entry import ENTRY, back_to, entry_page
from chalicelib.registrations.commands import AcceptFee
from chalicelib.registrations.directing import fee_claims
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.post(f"{ENTRY}/accept-fee", Access.TD, shown_by=entry_page)
def accept_fee(ctx: Context, tournament_id: str, entry_id: str, command: AcceptFee) -> Redirect:
    return back_to(fee_claims.accept_fee(ctx, tournament_id, entry_id, command), "The fee stands.")
