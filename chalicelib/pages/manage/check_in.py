"""The check-in desk."""

from collections import Counter
from typing import Literal
from urllib.parse import urlencode

from chalicelib.core.errors import Conflict
from chalicelib.directory.commands import EnterRegulars
from chalicelib.directory.enter_regulars import enter_regulars
from chalicelib.directory.regulars import MOST_FOUND, find_regulars, recent_players
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.players.models import Player
from chalicelib.registrations.commands import CheckIn, SetDesk
from chalicelib.registrations.directing import check_in, dues_at_desk, lists
from chalicelib.registrations.directing.search import EntrySearch, search
from chalicelib.registrations.models import Entry
from chalicelib.results.section_results import SectionInPlay, sections_in_play
from chalicelib.rounds.all_sections import pair_all
from chalicelib.rounds.commands import ChosenRounds
from chalicelib.scorers import arrivals
from chalicelib.scorers.commands import TakeCash
from chalicelib.team_orders.read_invoice import on_invoices
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.dates.weekly import is_club_night
from chalicelib.tournaments.models import Tournament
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
    tournament = visible.tournament
    state, entries = check_in.show_desk(ctx, tournament_id)
    kept = (entry for entry in entries if query.keeps(entry, state.round))
    rows: list[Entry | Player] = [*search(visible, kept, query)]
    if regulars := _not_entered(ctx, tournament, query, matches=len(rows)):
        # In one order, so that a regular's row stays where it is when they are checked in.
        rows = sorted([*rows, *regulars], key=_by_name)
    shown = paged(rows, request, ROWS, DESK.format(tournament_id=tournament_id))
    entered = [each for each in shown.items if isinstance(each, Entry)]
    return Page(
        "manage/check_in.html",
        query,
        tournament=tournament,
        visible=visible,
        desk=state,
        shown=shown,
        regular_ids={each.id for each in regulars},
        namesakes={
            key for key, count in Counter(each.name.key for each in regulars).items() if count > 1
        },
        lapsed=dues_at_desk.lapsed_among(ctx, tournament, entered),
        invoiced=on_invoices(ctx, tournament),
        to_pair=max((each.next_announced for each in _unpaired(ctx, tournament)), default=0),
        keep=urlencode(request.query),
    )


@pages.get(DESK + "-list", Access.TD)
def paper_list(ctx: Context, tournament_id: str) -> Page:
    """Everyone at once, where the desk shows a page of them."""
    state, entries = check_in.show_desk(ctx, tournament_id)
    tournament = directed(ctx, tournament_id)
    return Page(
        "manage/check_in_list.html",
        tournament=tournament,
        desk=state,
        entries=sorted(entries, key=_by_name),
        invoiced=on_invoices(ctx, tournament),
    )


def _not_entered(
    ctx: Context, tournament: Tournament, query: DeskSearch, matches: int
) -> list[Player]:
    if tournament.cancelled or tournament.completed:
        return []
    if query.q:
        found = find_regulars(ctx, tournament.id, query.q) if matches < FEW else []
        return [each.player for each in found if not each.entry][:MOST_FOUND]
    is_wanted = is_club_night(tournament) and query.show != "here"
    return recent_players(ctx, tournament.id) if is_wanted else []


def _by_name(row: Entry | Player) -> tuple[str, str]:
    return (row.player if isinstance(row, Entry) else row).name.sort_key


def _unpaired(ctx: Context, tournament: Tournament) -> list[SectionInPlay]:
    """On a club night, the sections whose next round is the desk's, or should be by now."""
    sections = sections_in_play(ctx, tournament.id) if is_club_night(tournament) else []
    return [
        each
        for each in sections
        if each.next_announced == each.desk.round
        or (each.awaits_check_in and not each.games_going_on)
    ]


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


@pages.post(DESK + "/pair", Access.TD, shown_by=desk)
def close_and_pair(ctx: Context, tournament_id: str) -> Redirect:
    sections = _unpaired(ctx, directed(ctx, tournament_id))
    if sections and not any(each.awaits_check_in for each in sections):  # or the page was old
        if sections[0].desk.round == 1:  # later, only those who have checked in are paired anyway
            check_in.set_desk(ctx, tournament_id, SetDesk(closed=True))
        if refusals := pair_all(ctx, tournament_id, ChosenRounds()):
            raise Conflict("not_every_section", " ".join(refusals.values()))
    return Redirect(f"/tournaments/{tournament_id}/rounds")


@pages.post(DESK + "/regulars", Access.TD, shown_by=desk)
def enter_and_check_in(
    ctx: Context, request: Request, tournament_id: str, command: EnterRegulars
) -> Redirect:
    for each in enter_regulars(ctx, tournament_id, command.but(checked_in=True)):
        if each.refusal:
            raise Conflict("not_entered", f"{each.refusal} Tap their name to open the full form.")
    return _back(request, tournament_id)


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
