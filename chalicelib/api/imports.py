from chalicelib.api.door import Api, Paging
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.rosters import access, commit, review, upload
from chalicelib.rosters.commands import Answers, NewImport, Tick
from chalicelib.rosters.views import ImportView, NewImportView, RowView
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/tournaments/{tournament_id}/imports", Access.TD)
def list_imports(ctx: Context, tournament_id: str) -> Listing[ImportView]:
    rosters = access.list_imports(ctx, tournament_id)
    return Listing(items=[ImportView.showing(roster) for roster in rosters])


@api.create("/tournaments/{tournament_id}/imports", Access.TD)
def start_import(ctx: Context, tournament_id: str, command: NewImport) -> NewImportView:
    """Upload the file as the reply says, then poll the import until it is under review."""
    return upload.start_import(ctx, tournament_id, command)


@api.get("/imports/{import_id}", Access.TD)
def show_import(ctx: Context, import_id: str) -> ImportView:
    return ImportView.showing(access.show_import(ctx, import_id))


@api.post("/imports/{import_id}/answers", Access.TD, status=202)
def answer_questions(ctx: Context, import_id: str, command: Answers) -> ImportView:
    """The import is `checking` until its rows have been read again."""
    return ImportView.showing(review.answer_questions(ctx, import_id, command))


@api.get("/imports/{import_id}/rows", Access.TD)
def list_rows(ctx: Context, import_id: str, query: Paging) -> Listing[RowView]:
    return access.page_of_rows(ctx, import_id, query.cursor).shown_as(RowView.of)


@api.patch("/imports/{import_id}/rows/{number}", Access.TD)
def tick_row(ctx: Context, import_id: str, number: int, command: Tick) -> RowView:
    return RowView.of(review.tick_row(ctx, import_id, number, command))


@api.post("/imports/{import_id}/commit", Access.TD, status=202)
def commit_import(ctx: Context, import_id: str) -> ImportView:
    """Starts importing the ticked rows, or resumes."""
    return ImportView.showing(commit.commit_import(ctx, import_id))
