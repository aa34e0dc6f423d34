from chalicelib.api.door import Api
from chalicelib.gateways.context import Context
from chalicelib.series import copy_tournament, repeat_tournament
from chalicelib.series.commands import OpenDate, Repeat, SkipDate
from chalicelib.series.views import SeriesView
from chalicelib.setup_changes import one_date, one_night
from chalicelib.setup_changes.commands import CancelDate, CancelNight, MoveDate, MoveNight
from chalicelib.tournaments.commands import Duplicate
from chalicelib.tournaments.manage import show_tournament
from chalicelib.tournaments.views import TournamentView
from chalicelib.web.routes import Access

api = Api(__name__)

SERIES = "/tournaments/{tournament_id}/series"


@api.create("/tournaments/{tournament_id}/copies", Access.TD)
def duplicate(ctx: Context, tournament_id: str, command: Duplicate) -> TournamentView:
    """With its settings, sections, questions, fees and codes, and no players."""
    return copy_tournament.duplicate(ctx, tournament_id, command)


@api.get(SERIES, Access.TD)
def show_series(ctx: Context, tournament_id: str) -> SeriesView:
    return repeat_tournament.show_series(ctx, tournament_id)


@api.post(SERIES, Access.TD)
def repeat(ctx: Context, tournament_id: str, command: Repeat) -> SeriesView:
    """Starts a series from this tournament, or changes the one that it is in. An open date that
    no longer fits is called off, unless it has players or payments."""
    return repeat_tournament.repeat(ctx, tournament_id, command)


@api.delete(SERIES, Access.TD)
def stop_series(ctx: Context, tournament_id: str) -> None:
    repeat_tournament.stop_series(ctx, tournament_id)


@api.post(f"{SERIES}/skip", Access.TD)
def skip_date(ctx: Context, tournament_id: str, command: SkipDate) -> SeriesView:
    return repeat_tournament.skip_date(ctx, tournament_id, command)


@api.post(f"{SERIES}/open", Access.TD)
def open_date(ctx: Context, tournament_id: str, command: OpenDate) -> SeriesView:
    """Makes a planned date's tournament now, and not five weeks ahead."""
    return repeat_tournament.open_date(ctx, tournament_id, command)


@api.post(f"{SERIES}/move", Access.TD)
def move_date(ctx: Context, tournament_id: str, command: MoveDate) -> SeriesView:
    """Moves this date alone, with its times, and emails its entrants."""
    one_date.move_date(ctx, tournament_id, command)
    return repeat_tournament.show_series(ctx, tournament_id)


@api.post(f"{SERIES}/cancel", Access.TD)
def cancel_date(ctx: Context, tournament_id: str, command: CancelDate) -> SeriesView:
    """Cancels this date alone, for good. Its entrants are emailed and their cards refunded."""
    one_date.cancel_date(ctx, tournament_id, command)
    return repeat_tournament.show_series(ctx, tournament_id)


@api.post("/tournaments/{tournament_id}/nights/move", Access.TD)
def move_night(ctx: Context, tournament_id: str, command: MoveNight) -> TournamentView:
    """In a tournament of one round a week, moves one round and emails the entrants."""
    one_night.move_night(ctx, tournament_id, command)
    return show_tournament(ctx, tournament_id)


@api.post("/tournaments/{tournament_id}/nights/cancel", Access.TD)
def cancel_night(ctx: Context, tournament_id: str, command: CancelNight) -> TournamentView:
    """Puts that night's round and the later ones off by one night, and emails the entrants."""
    one_night.cancel_night(ctx, tournament_id, command)
    return show_tournament(ctx, tournament_id)
