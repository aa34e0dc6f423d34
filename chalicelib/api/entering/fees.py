from chalicelib.api.door import Api
from chalicelib.api.entering.entries import ENTRY
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import AcceptFee
from chalicelib.registrations.directing import fee_claims, lists
from chalicelib.registrations.views import EntryView
from chalicelib.web.routes import Access

api = Api(__name__)


@api.post(f"{ENTRY}/accept-fee", Access.TD)
def accept_fee(ctx: Context, tournament_id: str, entry_id: str, command: AcceptFee) -> EntryView:
    """Clears the entry's `fee_doubt`: you have checked that the fee which they took is theirs."""
    entry = fee_claims.accept_fee(ctx, tournament_id, entry_id, command)
    return EntryView.of(lists.for_directors(ctx, tournament_id), entry)
