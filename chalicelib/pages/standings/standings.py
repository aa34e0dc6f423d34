"""Pairings and standings as players and parents follow them."""

from pydantic import Field

from chalicelib.core.fields import Id
from chalicelib.gateways.context import Context
from chalicelib.hall import lists
from chalicelib.hall.categories import chips_of, keys_in, page_from
from chalicelib.hall.models import SectionOutline
from chalicelib.hall.read_hall import Hall
from chalicelib.pages.door import Page, Pages
from chalicelib.pages.paging import one_page, page_asked
from chalicelib.prizes.categories.category_filter import InCategory
from chalicelib.standings.tiebreaks.catalogue import COLUMN_HEADS, RULES_WORDING, WORDING
from chalicelib.tournaments.models import MOST_ROUNDS
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.hall import enter_hall
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__, allowance=FOLLOWING)


class Looking(InCategory):
    section: Id | None = None
    round: int | None = Field(None, ge=1, le=MOST_ROUNDS)
    by_name: bool = False


def hall_page(template: str, hall: Hall, section: SectionOutline, **values: object) -> Page:
    return Page(
        f"standings/{template}.html",
        None,
        hall=hall,
        tournament=hall.tournament,
        section=section,
        **values,
    )


@pages.get("/tournaments/{tournament_id}/standings", Access.ANYONE)
def standings_page(ctx: Context, request: Request, tournament_id: str, query: Looking) -> Page:
    hall = enter_hall(ctx, request, tournament_id, exact=bool(query.category))
    section = hall.section(query.section)
    listed, among = lists.standings(section.id), keys_in(ctx, hall, query.category)
    if among is None:
        page = hall.page(listed, page_asked(request))
    else:
        rows = [row for row in hall.rows(listed) if row.key in among]
        page = page_from(rows, page_asked(request), listed.size)
    return hall_page(
        "standings",
        hall,
        section,
        shown=one_page(*page, request),
        categories=chips_of(hall, query.category),
        wording=WORDING,
        heads=COLUMN_HEADS,
        rules=RULES_WORDING[hall.outline.scoring.rules],
    )


@pages.get("/tournaments/{tournament_id}/pairings", Access.ANYONE)
def pairings_page(ctx: Context, request: Request, tournament_id: str, query: Looking) -> Page:
    hall = enter_hall(ctx, request, tournament_id)
    section = hall.section(query.section)
    number, asked = query.round or section.round, page_asked(request)
    shown = (
        one_page(*hall.page(lists.by_name(section.id, number), asked), request)
        if query.by_name
        else one_page(*hall.page(lists.boards(section.id, number), asked), request)
    )
    return hall_page("pairings", hall, section, number=number, by_name=query.by_name, shown=shown)


@pages.get("/tournaments/{tournament_id}/teams", Access.ANYONE)
def teams_page(ctx: Context, request: Request, tournament_id: str, query: Looking) -> Page:
    hall = enter_hall(ctx, request, tournament_id, exact=True)
    section = hall.section(query.section)
    teams = hall.rows(lists.teams(section.id))
    boards = hall.rows(lists.team_boards(section.id)) if hall.outline.scoring.team_event else []
    return hall_page("teams", hall, section, teams=teams, boards=boards)


@pages.get("/tournaments/{tournament_id}/wall-chart", Access.ANYONE)
def wall_chart(ctx: Context, request: Request, tournament_id: str, query: Looking) -> Page:
    hall = enter_hall(ctx, request, tournament_id)
    section = hall.section(query.section)
    page = hall.page(lists.wall_chart(section.id), page_asked(request))
    return hall_page("wall_chart", hall, section, shown=one_page(*page, request))
