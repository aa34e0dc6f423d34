from pydantic import Field

from chalicelib.api.door import Api
from chalicelib.core.models import Listing, Query
from chalicelib.gateways.context import Context
from chalicelib.rosters import access
from chalicelib.rosters.commands import AcceptUpdates, Answers, CommitImport, NewImport, RowChanges
from chalicelib.rosters.reading.custom_answers import never_imported
from chalicelib.rosters.review import (
    accept_updates,
    column_answers,
    commit,
    correct_row,
    downloads,
    review_rows,
    upload,
)
from chalicelib.rosters.review.cautions import cautions
from chalicelib.rosters.review.views import (
    ImportView,
    MissingEntryView,
    NewImportView,
    RowView,
    SummaryView,
)
from chalicelib.tournaments.access import directed
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access

api = Api(__name__)

CSV = "text/csv; charset=utf-8"


class RowPaging(Query):
    cursor: int | None = Field(None, ge=0)


@api.get("/tournaments/{tournament_id}/import-template.csv", Access.TD)
def download_import_template(ctx: Context, tournament_id: str) -> Reply:
    """A roster with this tournament's columns and one example row."""
    template = downloads.template(ctx, tournament_id)
    return download(template.body, CSV, template.filename)


@api.get("/tournaments/{tournament_id}/imports", Access.TD)
def list_imports(ctx: Context, tournament_id: str) -> Listing[ImportView]:
    return Listing(items=[ImportView.of(each) for each in access.list_imports(ctx, tournament_id)])


@api.create("/tournaments/{tournament_id}/imports", Access.TD)
def start_import(ctx: Context, tournament_id: str, command: NewImport) -> NewImportView:
    """Upload the file as the reply says, then poll the import until it is under review."""
    return upload.start_import(ctx, tournament_id, command)


@api.get("/imports/{import_id}", Access.TD)
def show_import(ctx: Context, import_id: str) -> ImportView:
    return ImportView.of(access.show_import(ctx, import_id))


@api.get("/imports/{import_id}/summary", Access.TD)
def summarise_import(ctx: Context, import_id: str) -> SummaryView:
    """It checks every row, so poll the import itself and not this."""
    roster = access.show_import(ctx, import_id)
    review = review_rows.review_of(ctx, roster)
    tournament = directed(ctx, roster.tournament_id)
    unread = never_imported(tournament, roster.layout)
    return SummaryView.of(review.summary, unread, cautions(tournament, review.verdicts))


@api.post("/imports/{import_id}/answers", Access.TD)
def answer_questions(ctx: Context, import_id: str, command: Answers) -> ImportView:
    """Says what columns hold and what section names mean. The club's next file is read alike."""
    return ImportView.of(column_answers.answer_questions(ctx, import_id, command))


@api.get("/imports/{import_id}/rows", Access.TD)
def list_rows(ctx: Context, import_id: str, query: RowPaging) -> Listing[RowView]:
    return review_rows.page_of_rows(ctx, import_id, after=query.cursor or 0).shown_as(RowView.of)


@api.patch("/imports/{import_id}/rows/{number}", Access.TD)
def change_row(ctx: Context, import_id: str, number: int, command: RowChanges) -> RowView:
    """Replies with the row, checked again."""
    roster = correct_row.change_row(ctx, import_id, number, command)
    return RowView.of(review_rows.reviewed_row(ctx, roster, number))


@api.get("/imports/{import_id}/missing", Access.TD)
def list_missing(ctx: Context, import_id: str) -> Listing[MissingEntryView]:
    """Those whom an earlier version of the file entered, and who are no longer in it."""
    roster = access.show_import(ctx, import_id)
    tournament = directed(ctx, roster.tournament_id)
    missing = review_rows.review_of(ctx, roster).missing
    return Listing(items=[MissingEntryView.of(tournament, each) for each in missing])


@api.post("/imports/{import_id}/updates", Access.TD)
def accept_import_updates(ctx: Context, import_id: str, command: AcceptUpdates) -> ImportView:
    """Says which changes and withdrawals a commit makes. Without this, it makes none."""
    return ImportView.of(accept_updates.accept_updates(ctx, import_id, command))


@api.post("/imports/{import_id}/commit", Access.TD, status=202)
def commit_import(ctx: Context, import_id: str, command: CommitImport) -> ImportView:
    """Starts importing the ticked rows and making the accepted changes, or resumes."""
    return ImportView.of(commit.commit_import(ctx, import_id, command))


@api.get("/imports/{import_id}/report.csv", Access.TD)
def download_import_report(ctx: Context, import_id: str) -> Reply:
    """Every row, and what happened to it."""
    report = downloads.report(ctx, import_id)
    return download(report.body, CSV, report.filename)
