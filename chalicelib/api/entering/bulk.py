"""One thing done to many entries."""

from chalicelib.api.door import Api
from chalicelib.bulk import progress, start
from chalicelib.bulk.commands import ChangeInBulk
from chalicelib.bulk.views import BulkChangeView, BulkPreview
from chalicelib.gateways.context import Context
from chalicelib.web.routes import Access

api = Api(__name__)


@api.post("/tournaments/{tournament_id}/bulk-previews", Access.TD)
def preview_bulk_change(ctx: Context, tournament_id: str, command: ChangeInBulk) -> BulkPreview:
    """What a bulk change would do, and whom it would leave out. Nothing changes."""
    return progress.preview_change(ctx, tournament_id, command)


@api.create("/tournaments/{tournament_id}/bulk-changes", Access.TD)
def start_bulk_change(ctx: Context, tournament_id: str, command: ChangeInBulk) -> BulkChangeView:
    """It carries on in the background. A repeat never records a payment twice."""
    return show_bulk_change(ctx, tournament_id, start.start_change(ctx, tournament_id, command).id)


@api.get("/tournaments/{tournament_id}/bulk-changes/{change_id}", Access.TD)
def show_bulk_change(ctx: Context, tournament_id: str, change_id: str) -> BulkChangeView:
    """How far it has come, and which entries it could not do. It is kept for a week."""
    return progress.show_change(ctx, tournament_id, change_id)
