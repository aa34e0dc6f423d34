"""What goes up on the wall: on paper, and from a projector."""

from pydantic import Field

from chalicelib.core.models import Query
from chalicelib.gateways.context import Context
from chalicelib.hall.models import SectionOutline
from chalicelib.hall.print_job import SectionSheets, open_to_print
from chalicelib.hall.projector import project
from chalicelib.hall.read_hall import Hall
from chalicelib.pages.door import Page, Pages
from chalicelib.tournaments.flyer import as_qr_code
from chalicelib.tournaments.models import MOST_ROUNDS
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.hall import enter_hall
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access

pages = Pages(__name__, allowance=FOLLOWING)

EVENT = "/tournaments/{tournament_id}"
PARTS = {
    "boards": "Pairings by board",
    "names": "Pairings by name",
    "slips": "Result slips",
    "chart": "Wall chart",
}
USUAL_PARTS = ["boards", "names", "slips"]


class ForTheWall(Query):
    round: int | None = Field(None, ge=1, le=MOST_ROUNDS)
    schools: bool = False


@pages.get(EVENT + "/print", Access.TD)
def print_job(ctx: Context, request: Request, tournament_id: str, query: ForTheWall) -> Page:
    hall = open_to_print(ctx, tournament_id)
    sections = _chosen(hall, request)
    return Page(
        "wall/print.html",
        hall=hall,
        tournament=hall.tournament,
        sections=sections,
        sheets=[SectionSheets(hall, each, query.round or each.round) for each in sections],
        all_parts=PARTS,
        parts=[part for part in PARTS if part in request.ticked("part")] or USUAL_PARTS,
        number=query.round,
        with_schools=hall.shows_teams or query.schools,
    )


@pages.get(EVENT + "/projector", Access.ANYONE)
def projector(ctx: Context, request: Request, tournament_id: str) -> Page:
    hall = enter_hall(ctx, request, tournament_id)
    sections = _chosen(hall, request)
    return Page(
        "wall/projector.html",
        hall=hall,
        tournament=hall.tournament,
        sections=sections,
        shown=project(hall, sections),
    )


@pages.get(EVENT + "/pairings/qr.svg", Access.ANYONE)
def qr_code(ctx: Context, request: Request, tournament_id: str) -> Reply:
    tournament = enter_hall(ctx, request, tournament_id).tournament
    return Reply(as_qr_code(ctx.url(f"/tournaments/{tournament.id}/pairings")), "image/svg+xml")


def _chosen(hall: Hall, request: Request) -> list[SectionOutline]:
    """With none chosen, all of them."""
    every, ticked = [each.id for each in hall.tournament.sections], request.ticked("section")
    return [*map(hall.section, [each for each in every if each in ticked] or every)]
