"""The director's list, and what they do with it."""

from collections import Counter

from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.registrations import lists
from chalicelib.registrations.add_player import add_player
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.search import EntrySearch, search
from chalicelib.registrations.views import confirmation_number
from chalicelib.registrations.withdraw import withdraw_entry
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.views import short_url
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/tournaments/{tournament_id}/registrations", Access.TD)
def registrations(ctx: Context, request: Request, tournament_id: str, query: EntrySearch) -> Page:
    tournament = directed(ctx, tournament_id)
    entries = lists.list_entries(ctx, tournament_id)
    return Page(
        "manage/registrations.html",
        query,
        tournament=tournament,
        query=query,
        shown=paged(search(tournament, entries, query), request),
        counts=Counter(entry.status for entry in entries),
        collected=Money.total((entry.amount_paid for entry in entries), tournament.currency),
        link=short_url(ctx, tournament),
    )


@pages.get("/tournaments/{tournament_id}/add-player", Access.TD)
def add_player_form(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    form = {"send_confirmation": True}
    return Page("manage/add_player.html", form, tournament=tournament, seats=seats)


@pages.post("/tournaments/{tournament_id}/add-player", Access.TD, shown_by=add_player_form)
def add(ctx: Context, tournament_id: str, command: AddPlayer) -> Redirect:
    entry = add_player(ctx, tournament_id, command)
    notice = f"{entry.player.name} is registered."
    return Redirect(f"/tournaments/{tournament_id}/registrations", notice)


@pages.get("/tournaments/{tournament_id}/registrations/{entry_id}", Access.TD)
def entry_page(ctx: Context, tournament_id: str, entry_id: str) -> Page:
    entry = lists.show_entry(ctx, tournament_id, entry_id)
    return Page(
        "manage/entry.html",
        tournament=directed(ctx, tournament_id),
        entry=entry,
        number=confirmation_number([*entry.order_ids, entry.id][0]),
        history=lists.entry_history(ctx, tournament_id, entry_id),
    )


@pages.post(
    "/tournaments/{tournament_id}/registrations/{entry_id}/withdraw", Access.TD, shown_by=entry_page
)
def withdraw(ctx: Context, tournament_id: str, entry_id: str) -> Redirect:
    entry = withdraw_entry(ctx, tournament_id, entry_id)
    notice = f"{entry.player.name} is withdrawn."
    return Redirect(f"/tournaments/{tournament_id}/registrations", notice)
