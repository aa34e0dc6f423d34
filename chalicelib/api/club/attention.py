from chalicelib.api.door import Api
from chalicelib.attention import survey
from chalicelib.attention.views import TaskView
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/clubs/{club_id}/tasks", Access.TD)
def list_tasks(ctx: Context, club_id: str) -> Listing[TaskView]:
    """What needs attention in the club's next and latest tournaments."""
    return Listing(items=survey.list_tasks(ctx, club_id))
