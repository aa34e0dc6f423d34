from chalicelib.gateways.context import Context
from chalicelib.health.checks import show_status
from chalicelib.pages.door import Page, Pages
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/status", Access.OPERATOR)
def status(ctx: Context) -> Page:
    return Page("account/status.html", checkups=show_status(ctx))
