"""A tournament as the public sees it."""

from collections import Counter

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import role_in
from chalicelib.gateways.context import Context
from chalicelib.hall import lists
from chalicelib.hall.categories import chips_of, keys_in, page_from
from chalicelib.hall.read_hall import Hall, Leaf, open_hall
from chalicelib.hall.rows import EntrantRow, numbered
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import one_page, page_asked
from chalicelib.pages.standings.followed import followed_path
from chalicelib.prizes.categories.category_filter import InCategory, category_filter
from chalicelib.reports.official_links import official_crosstables
from chalicelib.seasons.linked import seasons_of
from chalicelib.series.next_date import next_in_series
from chalicelib.tournaments.offer import Offer, show_offer
from chalicelib.tournaments.publicity.schema_org import as_event
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__, allowance=FOLLOWING)


@pages.get("/tournaments/{tournament_id}", Access.ANYONE)
def tournament_page(
    ctx: Context, request: Request, tournament_id: str, query: InCategory
) -> Page | Redirect:
    offer, role, hall = _opened(ctx, tournament_id, query)
    if hall and hall.is_in_play and not (query.category or "page" in request.query):
        followed = followed_path(ctx, request, tournament_id)
        return Redirect(followed or f"/tournaments/{tournament_id}/pairings")
    return _page(ctx, request, query, offer, role, hall)


@pages.get("/tournaments/{tournament_id}/players", Access.ANYONE)
def players_page(ctx: Context, request: Request, tournament_id: str, query: InCategory) -> Page:
    """The same, also while the rounds are being played."""
    return _page(ctx, request, query, *_opened(ctx, tournament_id, query))


def _opened(
    ctx: Context, tournament_id: str, query: InCategory
) -> tuple[Offer, Role | None, Hall | None]:
    offer = show_offer(ctx, tournament_id)
    role = role_in(ctx, offer.club.id)
    if not (offer.tournament.public_viewing or role):
        return offer, role, None
    taken = sum(each.seats.taken for each in offer.sections.values())
    return offer, role, open_hall(ctx, tournament_id, seats_taken=taken, exact=bool(query.category))


def _page(
    ctx: Context,
    request: Request,
    query: InCategory,
    offer: Offer,
    role: Role | None,
    hall: Hall | None,
) -> Page:
    page, counts = _entrants(ctx, hall, query, page_asked(request))
    lists_prizes = hall.outline if hall else category_filter(ctx.for_show(), offer.tournament, None)
    return Page(
        "tournament/public.html",
        offer=offer,
        as_event=as_event(ctx, offer),
        hall=hall,
        shown=one_page(*page, request),
        counts=counts,
        categories=chips_of(hall, query.category) if hall else None,
        has_prizes=lists_prizes.has_prizes,
        seasons=seasons_of(ctx.for_show(), offer.tournament),
        filings=official_crosstables(ctx.for_show(), offer.tournament),
        next_date=next_in_series(ctx.for_show(), offer.tournament)
        if offer.tournament.cancelled
        else None,
        may_manage=role and role.covers(Role.TD),
        is_admin=role and role.covers(Role.ADMIN),
    )


def _entrants(
    ctx: Context, hall: Hall | None, query: InCategory, number: int
) -> tuple[Leaf[EntrantRow], Counter[str]]:
    """With how many each section has."""
    if not hall:
        return Leaf([], 1, 1, 0), Counter()
    among = keys_in(ctx, hall, query.category)
    if among is None:
        counts = Counter({each.id: each.entrants for each in hall.outline.sections})
        return hall.page(lists.ENTRANTS, number), counts
    rows = numbered(row for row in hall.rows(lists.ENTRANTS) if row.key in among)
    return page_from(rows, number, lists.ENTRANTS.size), Counter(row.section_id for row in rows)
