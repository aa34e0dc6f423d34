"""A tournament as the public sees it."""

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.core.ids import read_code
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.prizes.filtering import InCategory, category_filter
from chalicelib.registrations.lists import list_participants
from chalicelib.tournaments.offer import show_offer
from chalicelib.tournaments.views import short_url
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/t/{code}", Access.ANYONE)
def short_link(ctx: Context, code: str) -> Redirect:
    return Redirect(f"/tournaments/{read_code(code)}/register")


@pages.get("/tournaments/{tournament_id}", Access.ANYONE)
def tournament_page(ctx: Context, tournament_id: str, query: InCategory) -> Page:
    offer = show_offer(ctx, tournament_id)
    may_view = offer.tournament.public_viewing or has_role(ctx, offer.club.id, Role.MEMBER)
    categories = category_filter(ctx, offer.tournament, query.category)
    participants = None
    if may_view:
        participants = list_participants(ctx, tournament_id, categories.entry_ids(ctx))
    return Page(
        "tournament/public.html",
        offer=offer,
        participants=participants,
        categories=categories,
        may_manage=has_role(ctx, offer.club.id, Role.TD),
    )


@pages.get("/tournaments/{tournament_id}/flyer", Access.ANYONE)
def flyer(ctx: Context, tournament_id: str) -> Page:
    offer = show_offer(ctx, tournament_id)
    return Page("tournament/flyer.html", offer=offer, link=short_url(ctx, offer.tournament))
