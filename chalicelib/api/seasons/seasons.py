from chalicelib.api.door import Api, Paging
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.seasons.commands import CopySeason, LinkEvent, NewSeason, SeasonChanges
from chalicelib.seasons.editing import closing, history, link_events, manage
from chalicelib.seasons.linked import seasons_of_tournament
from chalicelib.seasons.views import SeasonActivityView, SeasonEventView, SeasonSummary, SeasonView
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/clubs/{club_id}/seasons", Access.ANYONE)
def list_seasons(ctx: Context, club_id: str) -> Listing[SeasonSummary]:
    return Listing(items=[SeasonSummary.showing(s) for s in manage.list_seasons(ctx, club_id)])


@api.create("/clubs/{club_id}/seasons", Access.ADMIN)
def create_season(ctx: Context, club_id: str, command: NewSeason) -> SeasonView:
    return SeasonView.of(ctx, manage.create_season(ctx, club_id, command))


@api.get("/tournaments/{tournament_id}/seasons", Access.ANYONE)
def list_seasons_of_tournament(ctx: Context, tournament_id: str) -> Listing[SeasonSummary]:
    seasons = seasons_of_tournament(ctx, tournament_id)
    return Listing(items=[SeasonSummary.showing(season) for season in seasons])


@api.get("/seasons/{season_id}", Access.ANYONE)
def show_season(ctx: Context, season_id: str) -> SeasonView:
    return SeasonView.of(ctx, manage.show_season(ctx, season_id))


@api.patch("/seasons/{season_id}", Access.ADMIN)
def edit_season(ctx: Context, season_id: str, command: SeasonChanges) -> SeasonView:
    """New base points apply to completed events only once they are recomputed."""
    return SeasonView.of(ctx, manage.edit_season(ctx, season_id, command))


@api.delete("/seasons/{season_id}", Access.ADMIN)
def remove_season(ctx: Context, season_id: str) -> None:
    """Its bonuses go with it. Its tournaments stay."""
    manage.remove_season(ctx, season_id)


@api.get("/seasons/{season_id}/unfinished", Access.ADMIN)
def list_unfinished_in_season(ctx: Context, season_id: str) -> Listing[str]:
    """What closing the season now would leave out or leave wrong, as sentences."""
    return Listing(items=closing.list_unfinished(ctx, season_id))


@api.post("/seasons/{season_id}/complete", Access.ADMIN)
def complete_season(ctx: Context, season_id: str) -> SeasonView:
    """The same as `close`, by its name in a tournament."""
    return close_season(ctx, season_id)


@api.post("/seasons/{season_id}/close", Access.ADMIN)
def close_season(ctx: Context, season_id: str) -> SeasonView:
    return SeasonView.of(ctx, closing.close_season(ctx, season_id))


@api.post("/seasons/{season_id}/reopen", Access.ADMIN)
def reopen_season(ctx: Context, season_id: str) -> SeasonView:
    return SeasonView.of(ctx, closing.reopen_season(ctx, season_id))


@api.create("/seasons/{season_id}/copies", Access.ADMIN)
def copy_season(ctx: Context, season_id: str, command: CopySeason) -> SeasonView:
    """The same rules a year later, with no events and no bonuses. A repeat gives the same copy."""
    return SeasonView.of(ctx, manage.copy_season(ctx, season_id, command))


@api.get("/seasons/{season_id}/activity", Access.ADMIN)
def list_season_activity(
    ctx: Context, season_id: str, query: Paging
) -> Listing[SeasonActivityView]:
    return history.page_of_history(ctx, season_id, query.cursor)


@api.get("/seasons/{season_id}/results/activity", Access.ADMIN)
def list_season_results_activity(
    ctx: Context, season_id: str, query: Paging
) -> Listing[SeasonActivityView]:
    """The same as `activity`, by its name in a tournament."""
    return list_season_activity(ctx, season_id, query)


@api.get("/seasons/{season_id}/events", Access.ANYONE)
def list_season_events(ctx: Context, season_id: str) -> Listing[SeasonEventView]:
    return Listing(items=link_events.list_events(ctx, season_id))


@api.post("/seasons/{season_id}/events", Access.ADMIN)
def link_season_event(ctx: Context, season_id: str, command: LinkEvent) -> Listing[SeasonEventView]:
    """Linking a tournament twice changes nothing."""
    link_events.link_event(ctx, season_id, command)
    return list_season_events(ctx, season_id)


@api.delete("/seasons/{season_id}/events/{tournament_id}", Access.ADMIN)
def unlink_season_event(ctx: Context, season_id: str, tournament_id: str) -> None:
    """Its manual bonuses go with it."""
    link_events.unlink_event(ctx, season_id, tournament_id)


@api.delete("/seasons/{season_id}/series/{series_id}", Access.ADMIN)
def unlink_season_series(ctx: Context, season_id: str, series_id: str) -> None:
    """Its new dates no longer join. Those that have joined stay."""
    link_events.unlink_series(ctx, season_id, series_id)
