from chalicelib.api.door import Api
from chalicelib.attention import next_step, survey
from chalicelib.attention.views import ClubTaskView, NextStepView, TaskView
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/clubs/{club_id}/tasks", Access.TD)
def list_tasks(ctx: Context, club_id: str) -> Listing[TaskView]:
    """What needs attention in the club's next and latest tournaments."""
    return Listing(items=survey.list_tasks(ctx, club_id))


@api.get("/clubs/{club_id}/dues-tasks", Access.TD)
def list_dues_tasks(ctx: Context, club_id: str) -> Listing[ClubTaskView]:
    """Disputes and failed refunds of dues that were paid on their own."""
    return Listing(items=survey.list_dues_tasks(ctx, club_id))


@api.get("/tournaments/{tournament_id}/next-step", Access.TD)
def show_next_step(ctx: Context, tournament_id: str) -> NextStepView:
    """What to do now, from opening check-in to paying the prizes."""
    return next_step.show_next_step(ctx, tournament_id)
