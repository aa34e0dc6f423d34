"""Which tournaments a season has."""

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.seasons import OfSeason
from chalicelib.seasons import store
from chalicelib.seasons.access import administered, to_change, viewer_role
from chalicelib.seasons.commands import LinkEvent
from chalicelib.seasons.editing.save_change import commit_change, noting, save_settings, to_be_read
from chalicelib.seasons.points.dropped_results import MOST_EVENTS
from chalicelib.seasons.store import Head
from chalicelib.seasons.views import SeasonEventView
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import find_tournaments, list_of_club


def tournaments_to_link(ctx: Context, season_id: str) -> list[Tournament]:
    """All of the club's, latest first."""
    tournaments = list_of_club(ctx.table, administered(ctx, season_id).season.club_id)
    return sorted(tournaments, key=lambda each: each.starts_on, reverse=True)


@rereading
def link_event(ctx: Context, season_id: str, command: LinkEvent) -> None:
    head = to_change(ctx, season_id)
    season = head.season
    tournaments = list_of_club(ctx.table, season.club_id)
    chosen = next((each for each in tournaments if each.id == command.tournament_id), None)
    if not chosen:
        raise Invalid.at("tournament_id", "unknown_tournament", "Choose one of this club's.")
    if not command.whole_series:
        head = _with_room(to_be_read(head, [chosen.id]))
        commit_change(ctx, head, *noting(ctx, head, OfSeason.LINKED(name=chosen.name)))
        return
    if not chosen.series_id:
        raise Invalid.at("whole_series", "not_a_series", f"{chosen.name} does not repeat.")
    dates = [
        t.id for t in tournaments if t.series_id == chosen.series_id and season.spans(t.starts_on)
    ]
    series_ids = sorted({*season.series_ids, chosen.series_id})
    head = _with_room(to_be_read(head, dates))
    save_settings(ctx, head, OfSeason.LINKED_SERIES(name=chosen.name), series_ids=series_ids)


def _with_room(head: Head) -> Head:
    if len(head.contents.events) > MOST_EVENTS:
        raise Conflict("limit_reached", f"A season has at most {MOST_EVENTS} events.")
    return head


@rereading
def unlink_event(ctx: Context, season_id: str, tournament_id: str) -> None:
    """Its manual bonuses go with it."""
    head = to_change(ctx, season_id)
    require_linked(head, tournament_id)
    take_out(ctx, head, tournament_id)


def take_out(ctx: Context, head: Head, tournament_id: str) -> None:
    season_id = head.season.id
    event = store.get_event(ctx.table, season_id, tournament_id)
    contents = head.contents.but(
        events={each: size for each, size in head.contents.events.items() if each != tournament_id},
        unread=[each for each in head.contents.unread if each != tournament_id],
    )
    noted = noting(ctx, head, OfSeason.UNLINKED(name=event.label))
    commit_change(ctx, Head(head.season, contents), *store.remove_event(season_id, event), *noted)


@rereading
def unlink_series(ctx: Context, season_id: str, series_id: str) -> None:
    """Its new dates no longer join. Those that have joined stay."""
    head = to_change(ctx, season_id)
    if series_id not in head.season.series_ids:
        raise NotFound("series")
    series_ids = [each for each in head.season.series_ids if each != series_id]
    save_settings(ctx, head, OfSeason.STOPPED_FOLLOWING_SERIES(), series_ids=series_ids)


def require_linked(head: Head, tournament_id: str) -> None:
    if tournament_id not in head.contents.events:
        raise NotFound("tournament in this season")


@rereading
def list_events(ctx: Context, season_id: str) -> list[SeasonEventView]:
    """Earliest first. A private tournament is listed only for members, until it counts."""
    (season, contents), leaderboard = store.get_with_leaderboard(ctx.table, season_id)
    role = viewer_role(ctx, season)
    counted = {event.tournament_id: event for event in leaderboard.events}
    tournaments = find_tournaments(ctx.table, contents.events)
    return [
        SeasonEventView.of(season, each, counted.get(each.id))
        for each in sorted(tournaments, key=lambda each: (each.starts_on, each.created_at))
        if each.id in counted or each.is_listed_for(role)
    ]


@rereading
def state_of(ctx: Context, season_id: str, tournament: Tournament) -> SeasonEventView:
    (season, _), leaderboard = store.get_with_leaderboard(ctx.table, season_id)
    viewer_role(ctx, season)
    counted = (event for event in leaderboard.events if event.tournament_id == tournament.id)
    return SeasonEventView.of(season, tournament, next(counted, None))
