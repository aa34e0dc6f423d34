"""A tournament as the public sees it."""

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import role_in
from chalicelib.core.ids import read_code
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.prizes.categories.category_filter import InCategory, category_filter
from chalicelib.registrations.directing.participants import PublicEntry, list_participants
from chalicelib.seasons.access import seasons_of
from chalicelib.tournaments.offer import show_offer
from chalicelib.tournaments.views import short_url
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

PLAYERS_A_PAGE = 1000  # keeps the page under 50 KB


@pages.get("/t/{code}", Access.ANYONE)
def short_link(ctx: Context, code: str) -> Redirect:
    return Redirect(f"/tournaments/{read_code(code)}/register")


@pages.get("/tournaments/{tournament_id}", Access.ANYONE)
def tournament_page(ctx: Context, request: Request, tournament_id: str, query: InCategory) -> Page:
    offer = show_offer(ctx, tournament_id)
    role = role_in(ctx, offer.club.id)
    may_view = offer.tournament.public_viewing or role is not None
    categories = category_filter(ctx.for_show(), offer.tournament, query.category)
    by_section: dict[str, list[PublicEntry]] = {section_id: [] for section_id in offer.sections}
    if may_view:
        for player in list_participants(ctx, offer.tournament, categories.entry_ids(ctx)):
            by_section.get(player.section_id, []).append(player)
    numbered = [pair for players in by_section.values() for pair in enumerate(players, 1)]
    return Page(
        "tournament/public.html",
        offer=offer,
        participants=by_section if may_view else None,
        shown=paged(numbered, request, PLAYERS_A_PAGE),
        categories=categories,
        seasons=seasons_of(ctx.for_show(), offer.tournament),
        may_manage=role and role.covers(Role.TD),
        is_admin=role and role.covers(Role.ADMIN),
    )


@pages.get("/tournaments/{tournament_id}/flyer", Access.ANYONE)
def flyer(ctx: Context, tournament_id: str) -> Page:
    offer = show_offer(ctx, tournament_id)
    return Page("tournament/flyer.html", offer=offer, link=short_url(ctx, offer.tournament))
