"""What blocks each report, its files, and the event's ID."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.reports import filings, make_report
from chalicelib.reports.commands import RecordEventId, WhichReport
from chalicelib.reports.federations import ReportBlocked
from chalicelib.tournaments.access import directed
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

pages = Pages(__name__)

_REPORT = "/tournaments/{tournament_id}/rating-report"


@pages.get(_REPORT, Access.TD)
def report_page(ctx: Context, request: Request, tournament_id: str) -> Page:
    reports = make_report.list_reports(ctx, tournament_id)
    chosen = next((each for each in reports if each.format == request.query.get("format")), None)
    report = chosen or next(iter(reports), None)
    return Page(
        "reports/report.html",
        {"event_id": ", ".join(report.sent.event_ids)} if report and report.sent else {},
        tournament=directed(ctx, tournament_id),
        reports=reports,
        report=report,
    )


def _back(tournament_id: str, which: WhichReport | RecordEventId, notice: str) -> Redirect:
    return Redirect(f"/tournaments/{tournament_id}/rating-report?format={which.format}", notice)


@pages.get(_REPORT + "/files", Access.TD)
def report_files(ctx: Context, tournament_id: str, query: WhichReport) -> Reply | Redirect:
    try:
        return download(*make_report.download_report(ctx, tournament_id, query.format))
    except ReportBlocked:
        return _back(tournament_id, query, "Something has changed, and the report is not ready.")


@pages.post(_REPORT, Access.TD, shown_by=report_page)
def record_event_id(ctx: Context, tournament_id: str, command: RecordEventId) -> Redirect:
    filings.record_event_id(ctx, tournament_id, command)
    return _back(tournament_id, command, "Saved. The public page links to the crosstable.")


@pages.post(_REPORT + "/remove", Access.TD, shown_by=report_page)
def forget_event_id(ctx: Context, tournament_id: str, query: WhichReport) -> Redirect:
    filings.forget_event_id(ctx, tournament_id, query.format)
    return _back(tournament_id, query, "It counts as not sent.")
