from chalicelib.api.door import Api
from chalicelib.gateways.context import Context
from chalicelib.series import copy_tournament, repeat_tournament
from chalicelib.series.commands import Repeat, SkipDate
from chalicelib.series.views import SeriesView
from chalicelib.tournaments.commands import Duplicate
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
