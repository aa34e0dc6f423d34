"""A section's way out to a pairing program, and its results' way back in."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.prizes.payouts.payout_ledger import already_paid
from chalicelib.results.boards import current_round
from chalicelib.results.files.sheet_headers import LABELS
from chalicelib.results.imports import commit, review, upload
from chalicelib.results.imports.commands import NewResultsImport, ResultsAnswers, ResultsColumns
from chalicelib.results.section_results import section_in_play
from chalicelib.rounds import by_hand
from chalicelib.rounds.commands import NewTables
from chalicelib.sheets.limits import MOST_BYTES
from chalicelib.standings.export import PairingExport, export_section
from chalicelib.uploads.life_cycle import ImportStatus
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import CONTENT_POLICY, Access

pages = Pages(__name__)

SECTION = "/tournaments/{tournament_id}/sections/{section_id}"


def section_url(tournament_id: str, section_id: str, page: str = "results") -> str:
    return f"/tournaments/{tournament_id}/sections/{section_id}/{page}"


@pages.get(SECTION + "/results", Access.TD)
def section_results(ctx: Context, tournament_id: str, section_id: str) -> Page:
    in_play = section_in_play(ctx, tournament_id, section_id)
    page = Page(
        "results/section.html",
        {"kind": "round_robin"},
        tournament=in_play.tournament,
        in_play=in_play,
        current_round=current_round(in_play.results.table.players),
        prizes_paid=already_paid(ctx, in_play.tournament),
        most_bytes=MOST_BYTES,
    )
    policy = f"{CONTENT_POLICY}; connect-src 'self' {ctx.files.upload_origin()}"
    page.headers["Content-Security-Policy"] = policy
    return page


@pages.get(SECTION + "/export", Access.TD)
def export(ctx: Context, tournament_id: str, section_id: str, query: PairingExport) -> Reply:
    return download(*export_section(ctx, tournament_id, section_id, query))


@pages.post(SECTION + "/tables", Access.TD, shown_by=section_results)
def make_tables(ctx: Context, tournament_id: str, section_id: str, command: NewTables) -> Redirect:
    by_hand.make_tables(ctx, tournament_id, section_id, command)
    return Redirect(section_url(tournament_id, section_id, "rounds/1"), "Every round is paired.")


@pages.post(SECTION + "/results/remove", Access.TD, shown_by=section_results)
def clear_results(ctx: Context, tournament_id: str, section_id: str) -> Redirect:
    by_hand.clear_results(ctx, tournament_id, section_id)
    return Redirect(section_url(tournament_id, section_id), "The results are cleared.")


@pages.post(SECTION + "/result-imports", Access.TD, shown_by=section_results)
def start_upload(
    ctx: Context, tournament_id: str, section_id: str, command: NewResultsImport
) -> Reply:
    """Called by upload.js, which then sends the file straight to the bucket."""
    started = upload.start_upload(ctx, tournament_id, section_id, command)
    return Reply(started.model_dump_json().encode(), "application/json")


@pages.get("/result-imports/{upload_id}", Access.TD)
def import_page(ctx: Context, request: Request, upload_id: str) -> Page:
    found = review.open_review(ctx, upload_id)
    shared = {
        "tournament": found.in_play.tournament,
        "in_play": found.in_play,
        "upload": found.upload,
        "prizes_paid": already_paid(ctx, found.in_play.tournament),
    }
    if found.upload.status is not ImportStatus.REVIEW:
        return Page("results/import.html", None, **shared)
    shown = paged(sorted(found.lines, key=lambda line: line.start in found.matches), request)
    answers = (found.matches.get(line.start) for line in shown.items)
    form = {
        "columns": [column.model_dump() for column in found.upload.reading.columns],
        "lines": [{"answer": match and match.answer} for match in answers],
        "section": found.upload.reading.section,
        "ranks": found.upload.ranks,
    }
    choices = found.choices_for(shown.items)
    return Page(
        "results/review.html",
        form,
        review=found,
        shown=shown,
        choices=choices,
        fields=LABELS,
        sections=[(name, name) for name in found.upload.reading.sections],
        **shared,
    )


@pages.post("/result-imports/{upload_id}/columns", Access.TD, shown_by=import_page)
def place_columns(ctx: Context, upload_id: str, command: ResultsColumns) -> Redirect:
    review.place_columns(ctx, upload_id, command)
    return Redirect(f"/result-imports/{upload_id}")


@pages.post("/result-imports/{upload_id}/answers", Access.TD, shown_by=import_page)
def answer_lines(ctx: Context, upload_id: str, command: ResultsAnswers) -> Redirect:
    review.answer_lines(ctx, upload_id, command)
    return Redirect(f"/result-imports/{upload_id}", "Your answers are saved.")


@pages.post("/result-imports/{upload_id}/commit", Access.TD, shown_by=import_page)
def commit_import(ctx: Context, upload_id: str, command: ResultsAnswers) -> Redirect:
    commit.commit_upload(ctx, upload_id, command)
    return Redirect(f"/result-imports/{upload_id}")
