"""How each of a tournament's reports stands, and its files."""

import io
import zipfile
from collections.abc import Iterable
from typing import NamedTuple

from chalicelib.gateways.context import Context, rereading
from chalicelib.reports import store
from chalicelib.reports.corrections import fingerprints_of, is_out_of_date
from chalicelib.reports.event import Files, ReportedEvent, ReportedSection, file_name
from chalicelib.reports.federations import obstacles_to, write_report
from chalicelib.reports.gather import gather
from chalicelib.reports.lines import sections_for
from chalicelib.reports.models import Fingerprints, ReportDownload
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
    return [_view(ctx, tournament.id, event, body) for body in tournament.rated_by]


def _view(
    ctx: Context, tournament_id: str, event: ReportedEvent, body: RatingBody
) -> RatingReportView:
    here = ctx.url(f"/tournaments/{tournament_id}")

    def shown(obstacles: Iterable[Obstacle]) -> list[ObstacleView]:
        return [ObstacleView.showing(each, url=f"{here}/{each.page}") for each in obstacles]

    filing = store.find_filing(ctx.table, tournament_id, body)
    download = None if filing else store.find_download(ctx.table, tournament_id, body)
    found = obstacles_to(event, body)
    return RatingReportView(
        format=body,
        blockers=shown(each for each in found if each.blocks),
        warnings=shown(each for each in found if not each.blocks),
        sections=[_summary(each) for each in sections_for(event, body) if each.table.players],
        download_out_of_date=bool(download and is_out_of_date(download, event)),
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
    _remember_download(ctx, tournament_id, body, fingerprints_of(event, body))
    if len(files) > 1:
        return ReportFile(_zipped(files), "application/zip", f"{name}.zip")
    [(only, content)] = files.items()
    ending = only.rpartition(".")[2]
    return ReportFile(content, _MEDIA_TYPES[ending], f"{name}.{ending}")


@rereading
def _remember_download(
    ctx: Context, tournament_id: str, body: RatingBody, held: Fingerprints
) -> None:
    earlier = store.find_download(ctx.table, tournament_id, body)
    if not earlier or earlier.held != held:
        first = ReportDownload(tournament_id=tournament_id, body=body, held=held)
        ctx.table.commit(store.save_download(earlier.revised(held=held) if earlier else first))


def _zipped(files: Files) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
