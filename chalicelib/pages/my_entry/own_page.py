"""Where a confirmation links to, and a family's page. They are kept open in the hall, so they
spend its allowance. A GET changes nothing, since mail scanners follow links."""

from functools import partial
from typing import Any

from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context
from chalicelib.hall.families import show_family, show_my_card
from chalicelib.hall.read_hall import Hall
from chalicelib.hall.rows import PlayerCard
from chalicelib.pages import entry_fields
from chalicelib.pages.door import Page, Pages
from chalicelib.registrations.self_service.buy_re_entry import re_entries_on_offer
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry
from chalicelib.registrations.self_service.save_player import unsaved
from chalicelib.registrations.self_service.views import MyEntryView, PastEntry
from chalicelib.registrations.tokens import entry_path_at, family_path
from chalicelib.results.crosstable import Result
from chalicelib.rounds.my_rounds import MyRounds
from chalicelib.scorers.my_games import games_to_report
from chalicelib.tournaments.offer import show_offer
from chalicelib.verification.concerns import lapsing_membership
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__, allowance=FOLLOWING)

MINE = "/tournaments/{tournament_id}/my-entries/{entry_id}"


def entry_page(
    ctx: Context, template: str, mine: MyEntry, form: dict[str, Any] | None = None, **values: object
) -> Page:
    return Page(
        f"my_entry/{template}.html",
        form,
        offer=show_offer(ctx, mine.tournament.id),
        tournament=mine.tournament,
        entry=mine.entry,
        link=partial(entry_path_at, ctx, mine.tournament.id, mine.entry.id),
        **values,
    )


@pages.get(MINE, Access.TOKEN_HOLDER)
def my_entry(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> Page:
    token = request.query.get("token")
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    hall, card = show_my_card(ctx, tournament_id, entry_id, token)
    view, entry = MyEntryView.of(ctx, mine), mine.entry
    again = mine.as_new_order()
    again["entries"][0]["rounds"] = entry_fields.boxes_for(entry.rounds)
    is_their_address = ctx.actor and entry.email and ctx.actor.email == entry.email
    return entry_page(
        ctx,
        "entry",
        mine,
        view=view,
        visible=mine.visible,
        following=view.next_tournament_id and show_offer(ctx, view.next_tournament_id),
        again=again,
        re_entries=re_entries_on_offer(ctx, mine),
        hall=hall,
        card=card,
        rounds=MyRounds(mine, hall.paired_in(entry.section_id)),
        family_path=is_their_address and family_path(ctx, entry),
        to_report=games_to_report(ctx, mine),
        reporting=_mark_of_reports(hall, card),
        unsaved=[PastEntry.of(ctx, each) for each in unsaved(ctx, [mine])],
        lapsing=mine.can_change and lapsing_membership(mine.tournament, entry, ctx.now()),
    )


@pages.get(f"{MINE}/card", Access.TOKEN_HOLDER)
def my_card(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> Page:
    """What the page above updates itself from, after everybody's every result. It reads the entry
    and the section's games only when the player has other games to report."""
    token = request.query.get("token")
    hall, card = show_my_card(ctx, tournament_id, entry_id, token)
    reporting, to_report = _mark_of_reports(hall, card), None
    if reporting != request.query.get("reporting", ""):
        to_report = games_to_report(ctx, show_my_entry(ctx, tournament_id, entry_id, token))
    return Page(
        "my_entry/card.html",
        hall=hall,
        card=card,
        link=partial(entry_path_at, ctx, tournament_id, entry_id),
        to_report=to_report,
        reporting=reporting,
    )


def _mark_of_reports(hall: Hall, card: PlayerCard | None) -> str:
    if not (card and hall.tournament.players_report):
        return ""
    return digest(*(repr(game) for game in card.games if game.result is Result.PENDING))[:10]


@pages.get("/tournaments/{tournament_id}/families/{family_id}", Access.TOKEN_HOLDER)
def family_page(ctx: Context, request: Request, tournament_id: str, family_id: str) -> Page:
    family = show_family(ctx, tournament_id, family_id, request.query.get("token"))
    link = partial(entry_path_at, ctx, tournament_id)
    return Page("my_entry/family.html", hall=family.hall, family=family, link=link)
