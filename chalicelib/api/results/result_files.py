from chalicelib.api.door import Api
from chalicelib.gateways.context import Context
from chalicelib.results.imports import commit, review, upload
from chalicelib.results.imports.commands import NewResultsImport, ResultsAnswers, ResultsColumns
from chalicelib.results.imports.views import NewResultsImportView, ResultsImportView
from chalicelib.standings.export import PairingExport, export_section
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get(
    "/tournaments/{tournament_id}/sections/{section_id}/export",
    Access.TD,
    sends=("text/plain", "text/csv", "application/xml"),
)
def export_for_pairing(
    ctx: Context, tournament_id: str, section_id: str, query: PairingExport
) -> Reply:
    """The section's players, as a file for a pairing program. A TRF has their games too."""
    return download(*export_section(ctx, tournament_id, section_id, query))


@api.create("/tournaments/{tournament_id}/sections/{section_id}/result-imports", Access.TD)
def start_results_import(
    ctx: Context, tournament_id: str, section_id: str, command: NewResultsImport
) -> NewResultsImportView:
    """Upload the file as the reply says, then poll the import until it is under review."""
    return upload.start_upload(ctx, tournament_id, section_id, command)


@api.get("/result-imports/{upload_id}", Access.TD)
def show_results_import(ctx: Context, upload_id: str) -> ResultsImportView:
    return ResultsImportView.of(review.open_review(ctx, upload_id))


@api.post("/result-imports/{upload_id}/columns", Access.TD)
def place_results_columns(
    ctx: Context, upload_id: str, command: ResultsColumns
) -> ResultsImportView:
    """Says what a spreadsheet's columns hold, and reads it again."""
    return ResultsImportView.of(review.place_columns(ctx, upload_id, command))


@api.post("/result-imports/{upload_id}/answers", Access.TD)
def answer_results_lines(
    ctx: Context, upload_id: str, command: ResultsAnswers
) -> ResultsImportView:
    return ResultsImportView.of(review.answer_lines(ctx, upload_id, command))


@api.post("/result-imports/{upload_id}/commit", Access.TD)
def commit_results_import(
    ctx: Context, upload_id: str, command: ResultsAnswers
) -> ResultsImportView:
    """Replaces the section's results. It is `importing` for as long as entries are being added."""
    return ResultsImportView.of(commit.commit_upload(ctx, upload_id, command))
