from chalicelib.api.door import Api
from chalicelib.core.models import Listing, View
from chalicelib.gateways.context import Context
from chalicelib.health.checks import show_status
from chalicelib.health.findings import Checkup
from chalicelib.web.guests import vouched_for
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

api = Api(__name__)


class Pong(View):
    through_cloudfront: bool


@api.get("/ping", Access.ANYONE)
def ping(ctx: Context, request: Request) -> Pong:
    """Answers while the site is up, and says whether CloudFront passed on your address."""
    return Pong(through_cloudfront=bool(vouched_for(ctx, request)))


@api.get("/status", Access.OPERATOR)
def list_checks(ctx: Context) -> Listing[Checkup]:
    """Tries Stripe and the rating services, and looks for work that is overdue."""
    return Listing(items=show_status(ctx))
