"""The only pages that another site may frame. None has a form, and all show what a guest sees."""

from chalicelib.clubs.manage import show_club
from chalicelib.core.errors import NotFound, NotSignedIn
from chalicelib.gateways.context import Context
from chalicelib.hall import lists
from chalicelib.hall.read_hall import Hall
from chalicelib.pages.door import Page, Pages
from chalicelib.pages.paging import one_page, page_asked
from chalicelib.tournaments.dates.club_calendar import show_calendar
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.hall import enter_hall
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access
from chalicelib.web.sharing import may_be_framed

pages = Pages(__name__, allowance=FOLLOWING)


@pages.get("/clubs/{club_id}/embed", Access.ANYONE)
def events(ctx: Context, request: Request, club_id: str) -> Page:
    ctx = may_be_framed(ctx, request).for_show()
    club, coming = show_club(ctx, club_id), show_calendar(ctx, club_id, most_past=0).coming
    return Page("embeds/events.html", club=club, coming=coming)


@pages.get("/tournaments/{tournament_id}/embed/entries", Access.ANYONE)
def entries(ctx: Context, request: Request, tournament_id: str) -> Page:
    if not (hall := _public_hall(ctx, request, tournament_id)):
        return Page("embeds/not_public.html")
    shown = one_page(*hall.page(lists.ENTRANTS, page_asked(request)), request)
    return Page("embeds/entries.html", tournament=hall.tournament, shown=shown)


@pages.get("/tournaments/{tournament_id}/embed/standings", Access.ANYONE)
def standings(ctx: Context, request: Request, tournament_id: str) -> Page:
    if not (hall := _public_hall(ctx, request, tournament_id)):
        return Page("embeds/not_public.html")
    section = hall.section(request.query.get("section"))
    shown = one_page(*hall.page(lists.standings(section.id), page_asked(request)), request)
    return Page(
        "embeds/standings.html", hall=hall, tournament=hall.tournament, section=section, shown=shown
    )


def _public_hall(ctx: Context, request: Request, tournament_id: str) -> Hall | None:
    """A snippet may outlive what it shows, and a frame cannot show the usual refusals."""
    try:
        return enter_hall(may_be_framed(ctx, request), request, tournament_id)
    except (NotFound, NotSignedIn):
        return None
