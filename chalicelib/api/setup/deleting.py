from chalicelib.api.door import Api
from chalicelib.gateways.context import Context
from chalicelib.setup_changes import delete_tournament as deleting
from chalicelib.web.routes import Access

api = Api(__name__)


@api.delete("/tournaments/{tournament_id}", Access.TD)
def delete_tournament(ctx: Context, tournament_id: str) -> None:
    """Only while nobody has entered, it has no results, and it is in no series."""
    deleting.delete_tournament(ctx, tournament_id)
