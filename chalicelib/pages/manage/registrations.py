"""The director's list, and adding to it."""

from collections import Counter

from chalicelib.core.fields import Id, Line
from chalicelib.core.models import Query
from chalicelib.gateways.context import Context
from chalicelib.notifications.subscriptions import is_subscribed
from chalicelib.outbox.stopped_addresses import stopped_among
from chalicelib.pages import entry_fields
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.players.profiles import search_members
from chalicelib.registrations.commands import AddPlayer, ChangeTeams
from chalicelib.registrations.directing import lists, teams
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.registrations.directing.export import export_entries
from chalicelib.registrations.directing.search import EntrySearch, search
from chalicelib.registrations.models import EntryStatus
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.views import short_url
from chalicelib.treasury.reports import show_takings
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

pages = Pages(__name__)

MEMBERS_SHOWN = 8
USUAL_FEE = "usual"  # a choice in the list of fees


class Adding(Query):
    q: Line | None = None
    member: Id | None = None
    walk_in: bool = False


@pages.get("/tournaments/{tournament_id}/registrations", Access.TD)
def registrations(ctx: Context, request: Request, tournament_id: str, query: EntrySearch) -> Page:
    visible = lists.for_directors(ctx, tournament_id)
    tournament = visible.tournament
    entries = lists.list_entries(ctx, tournament_id)
    shown = paged(search(visible, entries, query), request)
    return Page(
        "manage/registrations.html",
        query,
        tournament=tournament,
        visible=visible,
        query=query,
        shown=shown,
        mail_stopped=stopped_among(ctx, (entry.email for entry in shown.items)),
        statuses=[(each, each.label) for each in EntryStatus if each.is_listed],
        counts=Counter(entry.status for entry in entries),
        takings=show_takings(ctx, tournament_id),
        subscribed=is_subscribed(ctx, tournament_id),
        link=short_url(ctx, tournament),
    )


@pages.get("/tournaments/{tournament_id}/entries.csv", Access.TD)
def export(ctx: Context, tournament_id: str) -> Reply:
    found = export_entries(ctx, tournament_id)
    return download(found.body, "text/csv; charset=utf-8", found.filename)


@pages.get("/tournaments/{tournament_id}/add-player", Access.TD)
def add_player_form(ctx: Context, tournament_id: str, query: Adding) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    found = (
        search_members(ctx, tournament.club_id, query.q or "") if query.q or query.member else []
    )
    member = next((each for each in found if each.profile.id == query.member), None)
    form: dict[str, object] = {
        "q": query.q,
        "send_confirmation": True,
        "checked_in": query.walk_in,
        "payment_option_id": USUAL_FEE,
        "rounds": entry_fields.boxes_for(tournament.rounds_to_come(ctx.now())),
    }
    return Page(
        "manage/add_player.html",
        form | ({"name": member.profile.details.name, "email": member.email} if member else {}),
        tournament=tournament,
        seats=seats,
        walk_in=query.walk_in,
        member=member,
        found=found[:MEMBERS_SHOWN] if query.q else None,
        inputs=entry_fields.for_directors(tournament, tournament.sections),
        teams=teams.suggested_teams(ctx, tournament),
    )


@pages.post("/tournaments/{tournament_id}/add-player", Access.TD, shown_by=add_player_form)
def add(ctx: Context, tournament_id: str, command: AddPlayer) -> Redirect:
    if command.payment_option_id == USUAL_FEE:
        command = command.but(payment_option_id=None, usual_fee=True)
    entry = add_player(ctx, tournament_id, command)
    back = "check-in" if command.checked_in else "registrations"
    return Redirect(f"/tournaments/{tournament_id}/{back}", f"{entry.player.name} is registered.")


@pages.get("/tournaments/{tournament_id}/team-names", Access.TD)
def team_names(ctx: Context, tournament_id: str) -> Page:
    found = teams.list_teams(ctx, tournament_id)
    return Page("manage/team_names.html", tournament=directed(ctx, tournament_id), teams=found)


@pages.post("/tournaments/{tournament_id}/team-names", Access.TD, shown_by=team_names)
def change_team_names(ctx: Context, tournament_id: str, command: ChangeTeams) -> Redirect:
    teams.change_teams(ctx, tournament_id, command)
    notice = f"They are now in {command.to}." if command.to else "They now have no team."
    return Redirect(f"/tournaments/{tournament_id}/team-names", notice)
