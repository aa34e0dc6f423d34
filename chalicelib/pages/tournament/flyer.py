"""A tournament's short link, and the flyer that carries it."""

from chalicelib.core.ids import read_code
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.tournament.flyer_contents import lay_out_flyer
from chalicelib.prizes.winners.awards import public_winners
from chalicelib.tournaments.addresses import short_url
from chalicelib.tournaments.flyer import qr_code
from chalicelib.tournaments.offer import show_offer
from chalicelib.web.messages import Reply
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/t/{code}", Access.ANYONE)
def short_link(ctx: Context, code: str) -> Redirect:
    return Redirect(f"/tournaments/{read_code(code)}/register")


@pages.get("/tournaments/{tournament_id}/flyer", Access.ANYONE)
def flyer(ctx: Context, tournament_id: str) -> Page:
    offer = show_offer(ctx, tournament_id)
    _, prizes = public_winners(ctx, tournament_id)
    return Page(
        "tournament/flyer.html",
        offer=offer,
        link=short_url(ctx, offer.tournament),
        flyer=lay_out_flyer(offer, prizes, ctx.now()),
    )


@pages.get("/tournaments/{tournament_id}/flyer/qr.svg", Access.ANYONE)
def flyer_code(ctx: Context, tournament_id: str) -> Reply:
    """The API's would not do for a draft, since the API ignores a director's cookie."""
    return Reply(qr_code(ctx, tournament_id), "image/svg+xml")
