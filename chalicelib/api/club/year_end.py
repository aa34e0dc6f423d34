from chalicelib.api.door import Api
from chalicelib.gateways.context import Context
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access
from chalicelib.year_end.report import WhichYear, YearReport, export_year, year_report

api = Api(__name__)


@api.get("/clubs/{club_id}/treasurers-report", Access.TD)
def show_treasurers_report(ctx: Context, club_id: str, query: WhichYear) -> YearReport:
    """Money counts in the year in which it moved, by the club's time zone."""
    return year_report(ctx, club_id, query)


@api.get("/clubs/{club_id}/treasurers-report.csv", Access.TD)
def export_treasurers_report(ctx: Context, club_id: str, query: WhichYear) -> Reply:
    filename, body = export_year(ctx, club_id, query)
    return download(body, "text/csv; charset=utf-8", filename)
