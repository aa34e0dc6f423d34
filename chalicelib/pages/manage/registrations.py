"""The director's list, and adding to it."""

from collections import Counter

from chalicelib.attention.next_step import next_step
from chalicelib.directory.regulars import recent_players
from chalicelib.gateways.context import Context
from chalicelib.notifications.subscriptions import is_subscribed
from chalicelib.outbox.stopped_addresses import stopped_among
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.registrations.commands import ChangeTeams
from chalicelib.registrations.directing import lists, teams
from chalicelib.registrations.directing.export import export_entries
from chalicelib.registrations.directing.search import EntryFilter, EntrySearch, search
from chalicelib.registrations.models import EntryStatus
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.addresses import short_url
from chalicelib.treasury.reports import show_takings
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

pages = Pages(__name__)


class ListColumns(EntrySearch):
    """What else the list shows."""

    ids: bool = False
    expiry: bool = False
    byes: bool = False
    answers: bool = False


@pages.get("/tournaments/{tournament_id}/registrations", Access.TD)
def registrations(ctx: Context, request: Request, tournament_id: str, query: ListColumns) -> Page:
    visible = lists.for_directors(ctx, tournament_id)
    tournament = visible.tournament
    entries = lists.list_entries(ctx, tournament_id)
    is_club_night = (
        tournament.series_id and not tournament.cancelled and ctx.now() < tournament.ends_at
    )
    shown = paged(search(visible, entries, query), request)
    return Page(
        "manage/registrations.html",
        query,
        tournament=tournament,
        visible=visible,
        query=query,
        matching=query.model_dump(
            mode="json", include={*EntryFilter.model_fields}, exclude_none=True
        ),
        shown=shown,
        mail_stopped=stopped_among(ctx, (entry.email for entry in shown.items)),
        statuses=[(each, each.label) for each in EntryStatus if each.is_listed],
        counts=Counter(entry.status for entry in entries),
        takings=show_takings(ctx, tournament_id),
        subscribed=is_subscribed(ctx, tournament_id),
        recent=recent_players(ctx, tournament_id) if is_club_night and not query.q else [],
        step=None if query.q else next_step(ctx, tournament_id, entries),
        link=short_url(ctx, tournament),
    )


@pages.get("/tournaments/{tournament_id}/entries.csv", Access.TD)
def export(ctx: Context, tournament_id: str) -> Reply:
    found = export_entries(ctx, tournament_id)
    return download(found.body, "text/csv; charset=utf-8", found.filename)


@pages.get("/tournaments/{tournament_id}/team-names", Access.TD)
def team_names(ctx: Context, tournament_id: str) -> Page:
    found = teams.list_teams(ctx, tournament_id)
    return Page("manage/team_names.html", tournament=directed(ctx, tournament_id), teams=found)


@pages.post("/tournaments/{tournament_id}/team-names", Access.TD, shown_by=team_names)
def change_team_names(ctx: Context, tournament_id: str, command: ChangeTeams) -> Redirect:
    teams.change_teams(ctx, tournament_id, command)
    notice = f"They are now in {command.to}." if command.to else "They now have no team."
    return Redirect(f"/tournaments/{tournament_id}/team-names", notice)
