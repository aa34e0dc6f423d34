"""How each of a tournament's reports stands, and its files."""

import io
import zipfile
from collections.abc import Iterable
from typing import NamedTuple

from chalicelib.gateways.context import Context
from chalicelib.reports import store
from chalicelib.reports.event import Files, ReportedEvent, ReportedSection, file_name
from chalicelib.reports.federations import obstacles_to, write_report
from chalicelib.reports.filings import is_out_of_date
from chalicelib.reports.gather import gather
from chalicelib.reports.lines import sections_for
from chalicelib.reports.models import Filing
from chalicelib.reports.obstacles import Obstacle
from chalicelib.reports.views import FilingView, ObstacleView, RatingReportView, ReportedSectionView
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.formats import RatingBody

_MEDIA_TYPES = {"trf": "text/plain", "csv": "text/csv; charset=utf-8"}


class ReportFile(NamedTuple):
    body: bytes
    content_type: str
    name: str


def list_reports(ctx: Context, tournament_id: str) -> list[RatingReportView]:
    """One for each federation that rates a section."""
    tournament = directed(ctx, tournament_id)
    if not tournament.rated_by:
        return []
    event = gather(ctx, tournament)
    filings = {each.body: each for each in store.filings_of(ctx.table, [tournament])}
    here = ctx.url(f"/tournaments/{tournament.id}")
    return [_view(event, body, filings.get(body), here) for body in tournament.rated_by]


def _view(
    event: ReportedEvent, body: RatingBody, filing: Filing | None, here: str
) -> RatingReportView:
    def shown(obstacles: Iterable[Obstacle]) -> list[ObstacleView]:
        return [ObstacleView.showing(each, url=f"{here}/{each.page}") for each in obstacles]

    found = obstacles_to(event, body)
    return RatingReportView(
        format=body,
        blockers=shown(each for each in found if each.blocks),
        warnings=shown(each for each in found if not each.blocks),
        sections=[_summary(each) for each in sections_for(event, body) if each.table.players],
        sent=FilingView.showing(filing, out_of_date=is_out_of_date(filing, event))
        if filing
        else None,
    )


def _summary(section: ReportedSection) -> ReportedSectionView:
    lines = section.table.players
    sides = sum(game.was_played and game.rated for line in lines for game in line.games.values())
    return ReportedSectionView(name=section.title, players=len(lines), games=sides // 2)


def download_report(ctx: Context, tournament_id: str, body: RatingBody) -> ReportFile:
    """Several files come as a zip."""
    event = gather(ctx, directed(ctx, tournament_id))
    files, name = write_report(event, body), f"{file_name(event.name)}-{body}"
    if len(files) > 1:
        return ReportFile(_zipped(files), "application/zip", f"{name}.zip")
    [(only, content)] = files.items()
    ending = only.rpartition(".")[2]
    return ReportFile(content, _MEDIA_TYPES[ending], f"{name}.{ending}")


def _zipped(files: Files) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
