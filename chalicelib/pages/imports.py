"""Uploading a roster, reviewing it and importing it."""

from collections import Counter
from urllib.parse import urlencode

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.rosters import access, commit, review, upload
from chalicelib.rosters.commands import Answers, NewImport, Tick
from chalicelib.rosters.headers import LABELS
from chalicelib.rosters.models import MOST_BYTES, ImportStatus
from chalicelib.rosters.reading import shown_player
from chalicelib.tournaments.access import directed
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import CONTENT_POLICY, Access

pages = Pages(__name__)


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
    started = upload.start_import(ctx, tournament_id, command)
    return Reply(started.model_dump_json().encode(), "application/json")


@pages.get("/imports/{import_id}", Access.TD)
def import_page(ctx: Context, request: Request, import_id: str) -> Page:
    roster = access.show_import(ctx, import_id)
    tournament = directed(ctx, roster.tournament_id)
    if roster.status not in (ImportStatus.REVIEW, ImportStatus.DONE):
        return Page("imports/progress.html", tournament=tournament, roster=roster)
    rows = access.list_rows(ctx, import_id)
    return Page(
        "imports/review.html",
        roster.model_dump(mode="json", include={"columns"}),
        tournament=tournament,
        roster=roster,
        shown=paged(rows, request),
        states=Counter(row.reading.state for row in rows),
        ticked=sum(row.ticked for row in rows),
        fields=LABELS,
        shown_player=shown_player,
    )


@pages.post("/imports/{import_id}/answers", Access.TD, shown_by=import_page)
def answer(ctx: Context, import_id: str, command: Answers) -> Redirect:
    review.answer_questions(ctx, import_id, command)
    return Redirect(f"/imports/{import_id}")


@pages.post("/imports/{import_id}/rows/{number}", Access.TD, shown_by=import_page)
def tick(ctx: Context, request: Request, import_id: str, number: int, command: Tick) -> Redirect:
    review.tick_row(ctx, import_id, number, command)
    return Redirect(f"/imports/{import_id}?{urlencode(request.query)}#row-{number}")


@pages.post("/imports/{import_id}/commit", Access.TD, shown_by=import_page)
def start_importing(ctx: Context, import_id: str) -> Redirect:
    commit.commit_import(ctx, import_id)
    return Redirect(f"/imports/{import_id}")
