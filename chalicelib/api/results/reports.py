from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.reports import extra_games, filings, make_report
from chalicelib.reports.commands import NewExtraGame, RecordEventId, WhichReport
from chalicelib.reports.views import ExtraGameView, RatingReportView
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access

api = Api(__name__)

_TOURNAMENT = "/tournaments/{tournament_id}"


@api.get(_TOURNAMENT + "/rating-reports", Access.TD)
def list_rating_reports(ctx: Context, tournament_id: str) -> Listing[RatingReportView]:
    """For each federation that rates a section: what blocks its report, and whether it is sent."""
    return Listing(items=make_report.list_reports(ctx, tournament_id))


@api.get(
    _TOURNAMENT + "/rating-report", Access.TD, sends=("application/zip", "text/plain", "text/csv")
)
def download_rating_report(ctx: Context, tournament_id: str, query: WhichReport) -> Reply:
    """A zip, if there are several files. 409 `report_blocked` lists what blocks it in `errors`."""
    return download(*make_report.download_report(ctx, tournament_id, query.format))


@api.post(_TOURNAMENT + "/rating-report/event-id", Access.TD, status=204)
def record_event_id(ctx: Context, tournament_id: str, command: RecordEventId) -> None:
    """Marks the report as sent, as it was last downloaded."""
    filings.record_event_id(ctx, tournament_id, command)


@api.delete(_TOURNAMENT + "/rating-report/event-id", Access.TD)
def forget_event_id(ctx: Context, tournament_id: str, query: WhichReport) -> None:
    filings.forget_event_id(ctx, tournament_id, query.format)


@api.get(_TOURNAMENT + "/extra-games", Access.TD)
def list_extra_games(ctx: Context, tournament_id: str) -> Listing[ExtraGameView]:
    return Listing(items=extra_games.list_extra_games(ctx, tournament_id))


@api.create(_TOURNAMENT + "/extra-games", Access.TD)
def add_extra_game(ctx: Context, tournament_id: str, command: NewExtraGame) -> ExtraGameView:
    """It is rated, and counts for no standings, prize or season."""
    return extra_games.add_extra_game(ctx, tournament_id, command)


@api.delete(_TOURNAMENT + "/extra-games/{game_id}", Access.TD)
def remove_extra_game(ctx: Context, tournament_id: str, game_id: str) -> None:
    extra_games.remove_extra_game(ctx, tournament_id, game_id)
