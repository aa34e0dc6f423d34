"""A director is given somewhere to put a results file, and the file is read."""

from contextlib import suppress

from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.results.files.read_results import read_results
from chalicelib.results.imports import store
from chalicelib.results.imports.commands import NewResultsImport
from chalicelib.results.imports.models import UPLOAD_TIME, ResultsImportStatus, Upload, under_review
from chalicelib.results.imports.views import NewResultsImportView
from chalicelib.results.section_results import refuse_if_completed
from chalicelib.results.store import get_progress
from chalicelib.sheets.limits import MOST_BYTES, Unreadable
from chalicelib.tournaments.access import directed


def start_upload(
    ctx: Context, tournament_id: str, section_id: str, command: NewResultsImport
) -> NewResultsImportView:
    tournament = directed(ctx, tournament_id)
    refuse_if_completed(get_progress(ctx.table, tournament.id))
    upload = Upload(
        version=1,
        id=new_id(),
        tournament_id=tournament.id,
        section_id=tournament.section(section_id).id,
        filename=command.filename,
        created_at=ctx.now(),
    )
    ctx.table.commit(*store.save_upload(upload), store.list_under_tournament(upload))
    key = store.FILE_PREFIX + upload.id
    form = ctx.files.upload_form(key, most_bytes=MOST_BYTES, valid_for=UPLOAD_TIME)
    return NewResultsImportView.showing(upload, upload=form)


def receive_results(ctx: Context, key: str) -> None:
    """Only the first file counts: the upload address can be used again, even after the review."""
    upload = store.find_upload(ctx.table, key.removeprefix(store.FILE_PREFIX))
    if not upload or upload.status is not ResultsImportStatus.UPLOADING:
        return
    try:
        saving = store.save_upload(under_review(upload, read_results(ctx.files.read(key))))
    except (Unreadable, Conflict) as refusal:
        failed = upload.revised(status=ResultsImportStatus.FAILED, failure=refusal.message)
        saving = store.save_upload(failed)
    with suppress(Stale):  # the same event, delivered twice at once
        ctx.table.commit(*saving)
