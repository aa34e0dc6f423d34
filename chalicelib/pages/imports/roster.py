"""Uploading a roster, reviewing it and importing it."""

from typing import Any, Literal
from urllib.parse import urlencode

from chalicelib.core.models import Query
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import Pager
from chalicelib.rosters import access
from chalicelib.rosters.commands import BY_GRADE, AcceptUpdates, CommitImport, NewImport, RowChanges
from chalicelib.rosters.matching.candidates import entry_described
from chalicelib.rosters.matching.section_names import section_choices
from chalicelib.rosters.models import Import, RowKind, Verdict
from chalicelib.rosters.reading.custom_answers import never_imported
from chalicelib.rosters.reading.findings import RowState
from chalicelib.rosters.reading.layout import CUSTOM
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
from chalicelib.rosters.review.grid import Grid
from chalicelib.sheets.encodings import Encoding
from chalicelib.sheets.limits import MOST_BYTES
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.uploads.life_cycle import ImportStatus
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import CONTENT_POLICY, Access

pages = Pages(__name__)

CSV = "text/csv; charset=utf-8"


class Showing(Query):
    show: RowState | RowKind | Literal["known"] | None = None

    def has(self, verdict: Verdict) -> bool:
        if self.show == "known":
            return bool(verdict.may_be_known)
        return self.show in (None, verdict.state, verdict.kind)


@pages.get("/tournaments/{tournament_id}/import", Access.TD)
def upload_form(ctx: Context, tournament_id: str) -> Page:
    page = Page(
        "imports/upload.html",
        tournament=directed(ctx, tournament_id),
        earlier=access.list_imports(ctx, tournament_id),
        most_bytes=MOST_BYTES,
    )
    policy = f"{CONTENT_POLICY}; connect-src 'self' {ctx.files.upload_origin()}"
    page.headers["Content-Security-Policy"] = policy
    return page


@pages.post("/tournaments/{tournament_id}/import", Access.TD, shown_by=upload_form)
def start_upload(ctx: Context, tournament_id: str, command: NewImport) -> Reply:
    """Called by upload.js, which then sends the file straight to the bucket."""
    started = upload.start_import(ctx, tournament_id, command.but(by_grade=True))
    return Reply(started.model_dump_json().encode(), "application/json")


@pages.get("/tournaments/{tournament_id}/import-template.csv", Access.TD)
def template(ctx: Context, tournament_id: str) -> Reply:
    file = downloads.template(ctx, tournament_id)
    return download(file.body, CSV, file.filename)


@pages.get("/imports/{import_id}", Access.TD)
def import_page(ctx: Context, request: Request, import_id: str, query: Showing) -> Page:
    roster = access.show_import(ctx, import_id)
    tournament = directed(ctx, roster.tournament_id)
    if roster.status not in (ImportStatus.REVIEW, ImportStatus.DONE):
        return Page("imports/progress.html", tournament=tournament, roster=roster)
    shown = Pager[review_rows.Reviewed](request, lambda each: query.has(each.verdict))
    review = review_rows.review_of(ctx, roster, shown.offer)
    summary = review.summary
    unnamed = summary.placed_unnamed if len(tournament.sections) > 1 else 0
    answered = [name for name in roster.sections if name or unnamed]
    section_names = [*dict.fromkeys([*summary.unknown_sections, *answered])]
    return Page(
        "imports/review.html" if roster.status is ImportStatus.REVIEW else "imports/done.html",
        _answers_so_far(tournament, roster, section_names),
        tournament=tournament,
        roster=roster,
        summary=summary,
        shown=shown.page(),
        changed=[each for each in review.verdicts if each.changes],
        missing=[(each, entry_described(tournament, each.entry)) for each in review.missing],
        cautions=cautions(tournament, review.verdicts),
        encodings=[(each, each.label) for each in Encoding],
        show=query.show,
        back=_back(request),
        grid=Grid(tournament, roster.layout),
        section_names=section_names,
        by_grade=unnamed if roster.is_by_grade else 0,
        BY_GRADE=BY_GRADE,
        sections=section_choices(tournament),
        never_imported=never_imported(tournament, roster.layout),
        result_of=downloads.result_of,
    )


def _answers_so_far(
    tournament: Tournament, roster: Import, section_names: list[str]
) -> dict[str, Any]:
    return {
        "columns": [
            {"field": each.field or each.suggestion, "date_order": each.dates_go}
            for each in roster.layout.columns
        ],
        "sections": [{"section_id": roster.sections.get(name)} for name in section_names],
        "surname_first": roster.layout.surname_first,
        "encoding": roster.choices.encoding,
        "payment_option_id": roster.payment_option_id,
        "fees": {each.id: roster.fee_for(each.id) for each in tournament.sections},
    }


def _back(request: Request) -> str:
    """Keeps the director's place in a long review."""
    kept = {name: value for name, value in request.query.items() if name in ("show", "page")}
    return f"?{urlencode(kept)}" if kept else ""


@pages.post("/imports/{import_id}/answers", Access.TD, shown_by=import_page)
def answer(ctx: Context, import_id: str, command: CommitImport) -> Redirect:
    """Its form is also the Import button's, so that no answer is lost to that."""
    column_answers.answer_questions(ctx, import_id, command)
    return Redirect(f"/imports/{import_id}", "The rows have been checked again.")


@pages.get("/imports/{import_id}/rows/{number}", Access.TD)
def row_page(ctx: Context, request: Request, import_id: str, number: int) -> Page | Redirect:
    roster = access.show_import(ctx, import_id)
    if roster.status is not ImportStatus.REVIEW:
        return Redirect(f"/imports/{import_id}")
    tournament = directed(ctx, roster.tournament_id)
    reviewed = review_rows.reviewed_row(ctx, roster, number)
    grid = Grid(tournament, roster.layout)
    cells = grid.offered(reviewed.row)
    answers = {field.removeprefix(CUSTOM): cell for field, cell in cells.items()}
    sections, chosen = section_choices(tournament), reviewed.verdict.section_id
    if roster.is_by_grade and len(sections) > 1 and chosen and not reviewed.row.reading.section:
        # Otherwise saving a corrected grade would hold the child in the old grade's section.
        label = "By grade" if reviewed.row.section_id else f"By grade: {reviewed.verdict.section}"
        sections, chosen = [(BY_GRADE, label), *sections], reviewed.row.section_id or BY_GRADE
    return Page(
        "imports/row.html",
        {"cells": cells, "answers": answers, "section_id": chosen},
        tournament=tournament,
        roster=roster,
        reviewed=reviewed,
        grid=grid,
        sections=sections,
        back=_back(request),
    )


@pages.post("/imports/{import_id}/rows/{number}", Access.TD, shown_by=row_page)
def change_row(
    ctx: Context, request: Request, import_id: str, number: int, command: RowChanges
) -> Redirect:
    correct_row.change_row(ctx, import_id, number, command)
    return Redirect(f"/imports/{import_id}{_back(request)}#row-{number}")


@pages.post("/imports/{import_id}/updates", Access.TD, shown_by=import_page)
def accept(ctx: Context, request: Request, import_id: str, command: AcceptUpdates) -> Redirect:
    accept_updates.accept_updates(ctx, import_id, command)
    return Redirect(f"/imports/{import_id}{_back(request)}")


@pages.post("/imports/{import_id}/commit", Access.TD, shown_by=import_page)
def start_importing(ctx: Context, import_id: str, command: CommitImport) -> Redirect:
    if commit.commit_as_shown(ctx, import_id, command):
        return Redirect(f"/imports/{import_id}")
    notice = "Your answers changed which rows import. Check them, and press the button again."
    return Redirect(f"/imports/{import_id}", notice)


@pages.get("/imports/{import_id}/report.csv", Access.TD)
def report(ctx: Context, import_id: str) -> Reply:
    file = downloads.report(ctx, import_id)
    return download(file.body, CSV, file.filename)
