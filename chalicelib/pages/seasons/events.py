"""Linking tournaments to a season, from the season's side and from the tournament's."""

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.seasons.frame import season_page, with_dates
from chalicelib.seasons.board.read_leaderboard import follow
from chalicelib.seasons.commands import LinkEvent
from chalicelib.seasons.editing import link_events
from chalicelib.seasons.editing.manage import list_seasons
from chalicelib.seasons.linked import seasons_of
from chalicelib.tournaments.access import directed
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/seasons/{season_id}/events", Access.ANYONE)
def event_list(ctx: Context, season_id: str) -> Page:
    followed = follow(ctx, season_id)
    season, events = followed.season, link_events.list_events(ctx, season_id)
    tournaments = (
        link_events.tournaments_to_link(ctx, season_id) if followed.has(Role.ADMIN) else []
    )
    linked = {event.tournament_id for event in events}
    series = {each.series_id: each.name for each in tournaments if each.series_id}
    unfollowed = series.keys() - set(season.series_ids)
    return season_page(
        ctx,
        followed,
        "events",
        events=events,
        others=with_dates(t for t in tournaments if t.id not in linked and not t.cancelled),
        series=series,
        other_series={t.series_id: t for t in tournaments if t.series_id in unfollowed}.values(),
    )


@pages.post("/seasons/{season_id}/events", Access.ADMIN, shown_by=event_list)
def link(ctx: Context, season_id: str, command: LinkEvent) -> Redirect:
    link_events.link_event(ctx, season_id, command)
    linked = "series" if command.whole_series else "tournament"
    return Redirect(f"/seasons/{season_id}/events", f"The {linked} is linked.")


@pages.post("/seasons/{season_id}/events/{tournament_id}/remove", Access.ADMIN, shown_by=event_list)
def unlink(ctx: Context, season_id: str, tournament_id: str) -> Redirect:
    link_events.unlink_event(ctx, season_id, tournament_id)
    return Redirect(f"/seasons/{season_id}/events", "The tournament is no longer in this season.")


@pages.post("/seasons/{season_id}/series/{series_id}/remove", Access.ADMIN, shown_by=event_list)
def unlink_series(ctx: Context, season_id: str, series_id: str) -> Redirect:
    link_events.unlink_series(ctx, season_id, series_id)
    return Redirect(f"/seasons/{season_id}/events", "Its new dates will no longer join.")


@pages.get("/tournaments/{tournament_id}/seasons", Access.TD)
def seasons_of_tournament(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    linked = seasons_of(ctx, tournament)
    return Page(
        "seasons/of_tournament.html",
        tournament=tournament,
        linked=[(each, link_events.state_of(ctx, each.id, tournament)) for each in linked],
        others=[
            s for s in list_seasons(ctx, tournament.club_id) if s not in linked and not s.closed
        ],
        is_admin=has_role(ctx, tournament.club_id, Role.ADMIN),
    )
