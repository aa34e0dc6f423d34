from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.members.views import DuesView
from chalicelib.registrations.directing import dues_at_desk
from chalicelib.registrations.directing.dues_at_desk import ExpiredDuesView, TakeDues
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/tournaments/{tournament_id}/expired-dues", Access.TD)
def list_expired_dues(ctx: Context, tournament_id: str) -> Listing[ExpiredDuesView]:
    """The entries whose players' membership of the club has lapsed."""
    return Listing(items=dues_at_desk.list_expired(ctx, tournament_id))


@api.create("/tournaments/{tournament_id}/entries/{entry_id}/dues", Access.TD)
def renew_at_the_desk(
    ctx: Context, tournament_id: str, entry_id: str, command: TakeDues
) -> DuesView:
    """For one of those. It counts in the desk's cash, and not in the tournament's accounts."""
    return DuesView.of(ctx, dues_at_desk.take_dues(ctx, tournament_id, entry_id, command))
