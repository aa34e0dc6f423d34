"""The check-in desk."""

from typing import Literal
from urllib.parse import urlencode

from chalicelib.directory.regulars import MOST_FOUND, find_regulars
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.registrations.commands import CheckIn, SetDesk
from chalicelib.registrations.directing import check_in, dues_at_desk, lists
from chalicelib.registrations.directing.search import EntrySearch, search
from chalicelib.registrations.models import Entry
from chalicelib.scorers import arrivals
from chalicelib.scorers.commands import TakeCash
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

DESK = "/tournaments/{tournament_id}/check-in"
ROWS = 50  # a phone asks again after every change
FEW = 6  # with more matches than this, they are still typing


class DeskSearch(EntrySearch):
    show: Literal["everyone", "awaited", "here"] = "everyone"

    def keeps(self, entry: Entry, round_number: int) -> bool:
        is_here = entry.checked_in_at is not None
        is_awaited = check_in.is_awaited(entry, round_number)
        return {"everyone": True, "awaited": is_awaited, "here": is_here}[self.show]


@pages.get(DESK, Access.TD)
def desk(ctx: Context, request: Request, tournament_id: str, query: DeskSearch) -> Page:
    visible = lists.for_directors(ctx, tournament_id)
    state, entries = check_in.show_desk(ctx, tournament_id)
    kept = (entry for entry in entries if query.keeps(entry, state.round))
    here = DESK.format(tournament_id=tournament_id)
    shown = paged(search(visible, kept, query), request, ROWS, here)
    found = find_regulars(ctx, tournament_id, query.q) if query.q and shown.total < FEW else []
    return Page(
        "manage/check_in.html",
        query,
        tournament=visible.tournament,
        visible=visible,
        desk=state,
        shown=shown,
        lapsed=dues_at_desk.lapsed_among(ctx, visible.tournament, shown.items),
        not_entered=[each for each in found if not each.entry][:MOST_FOUND],
        keep=urlencode(request.query),
    )


def _back(request: Request, tournament_id: str, notice: str | None = None) -> Redirect:
    return Redirect(f"/tournaments/{tournament_id}/check-in?{urlencode(request.query)}", notice)


@pages.post(DESK, Access.TD, shown_by=desk)
def close_or_reopen(
    ctx: Context, request: Request, tournament_id: str, command: SetDesk
) -> Redirect:
    check_in.set_desk(ctx, tournament_id, command)
    return _back(
        request, tournament_id, "Check-in is closed." if command.closed else "Check-in is open."
    )


@pages.post(DESK + "/round", Access.TD, shown_by=desk)
def open_for_round(
    ctx: Context, request: Request, tournament_id: str, command: check_in.CheckInRound
) -> Redirect:
    check_in.open_for_round(ctx, tournament_id, command)
    return _back(request, tournament_id, f"Check-in is open for round {command.round}.")


@pages.post(DESK + "/{entry_id}", Access.TD, shown_by=desk)
def tap(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: CheckIn
) -> Redirect:
    check_in.check_in(ctx, tournament_id, entry_id, command)
    return _back(request, tournament_id)


@pages.post(DESK + "/{entry_id}/cash", Access.TD, shown_by=desk)
def take_cash(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: TakeCash
) -> Redirect:
    arrivals.take_cash(ctx, tournament_id, entry_id, command)
    return _back(request, tournament_id)


@pages.post(DESK + "/{entry_id}/dues", Access.TD, shown_by=desk)
def take_dues(
    ctx: Context,
    request: Request,
    tournament_id: str,
    entry_id: str,
    command: dues_at_desk.TakeDues,
) -> Redirect:
    dues_at_desk.take_dues(ctx, tournament_id, entry_id, command)
    return _back(request, tournament_id)
