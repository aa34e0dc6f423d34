"""A tournament's short link, and the flyer that carries it."""

from chalicelib.core.ids import read_code
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.tournaments.offer import show_offer
from chalicelib.tournaments.views import short_url
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/t/{code}", Access.ANYONE)
def short_link(ctx: Context, code: str) -> Redirect:
    return Redirect(f"/tournaments/{read_code(code)}/register")


@pages.get("/tournaments/{tournament_id}/flyer", Access.ANYONE)
def flyer(ctx: Context, tournament_id: str) -> Page:
    offer = show_offer(ctx, tournament_id)
    return Page("tournament/flyer.html", offer=offer, link=short_url(ctx, offer.tournament))
