"""The treasurer's report on a year."""

from calendar import month_name

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages
from chalicelib.pages.players.players import club_page
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access
from chalicelib.year_end.report import WhichYear, export_year, year_report

pages = Pages(__name__)


@pages.get("/clubs/{club_id}/treasurers-report", Access.TD)
def report_page(ctx: Context, club_id: str, query: WhichYear) -> Page:
    report = year_report(ctx, club_id, query)
    shown, months = query.but(year=report.first_day.year), list(enumerate(month_name))[1:]
    return club_page(ctx, club_id, "money/year.html", shown, report=report, months=months)


@pages.get("/clubs/{club_id}/treasurers-report.csv", Access.TD)
def download_report(ctx: Context, club_id: str, query: WhichYear) -> Reply:
    filename, body = export_year(ctx, club_id, query)
    return download(body, "text/csv; charset=utf-8", filename)
