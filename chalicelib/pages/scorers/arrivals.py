"""Check-in for volunteers."""

from urllib.parse import urlencode

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.registrations.commands import CheckIn
from chalicelib.scorers import arrivals
from chalicelib.scorers.commands import ArrivalSearch, TakeCash
from chalicelib.team_orders.read_invoice import on_invoices
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

ARRIVALS = "/tournaments/{tournament_id}/arrivals"
ROWS = 400  # a list that fits is searched on the phone, with no network


@pages.get(ARRIVALS, Access.SCORER)
def door(ctx: Context, request: Request, tournament_id: str, query: ArrivalSearch) -> Page:
    desk = arrivals.list_arrivals(ctx, tournament_id, query)
    shown = paged(desk.found, request, ROWS, ARRIVALS.format(tournament_id=tournament_id))
    return Page(
        "scorers/arrivals.html",
        query,
        tournament=desk.tournament,
        desk=desk,
        shown=shown,
        players=[arrivals.as_shown(ctx, desk.tournament, entry) for entry in shown.items],
        invoiced=on_invoices(ctx, desk.tournament),
        keep=urlencode(request.query),
    )


def _back(request: Request, tournament_id: str) -> Redirect:
    return Redirect(f"/tournaments/{tournament_id}/arrivals?{urlencode(request.query)}")


@pages.post(ARRIVALS + "/{entry_id}", Access.SCORER, shown_by=door)
def tap(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: CheckIn
) -> Redirect:
    arrivals.mark_arrival(ctx, tournament_id, entry_id, command)
    return _back(request, tournament_id)


@pages.post(ARRIVALS + "/{entry_id}/cash", Access.SCORER, shown_by=door)
def take_cash(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: TakeCash
) -> Redirect:
    arrivals.take_cash(ctx, tournament_id, entry_id, command)
    return _back(request, tournament_id)
