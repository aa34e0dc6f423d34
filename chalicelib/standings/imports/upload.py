"""A director is given somewhere to put a results file, and the file is read."""

from contextlib import suppress

from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.sheets.limits import MOST_BYTES, Unreadable
from chalicelib.standings.desk import refuse_if_completed
from chalicelib.standings.files.checking import Reading, has_usable_ranks
from chalicelib.standings.files.reading import read_results
from chalicelib.standings.imports import store
from chalicelib.standings.imports.commands import NewResultsImport
from chalicelib.standings.imports.models import UPLOAD_TIME, Ranks, Upload, UploadStatus
from chalicelib.standings.imports.views import NewResultsImportView
from chalicelib.standings.store import get_progress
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
    if not upload or upload.status is not UploadStatus.UPLOADING:
        return
    try:
        saving = store.save_upload(under_review(upload, read_results(ctx.files.read(key))))
    except (Unreadable, Conflict) as refusal:
        failed = upload.revised(status=UploadStatus.FAILED, failure=refusal.message)
        saving = store.save_upload(failed)
    with suppress(Stale):  # the same event, delivered twice at once
        ctx.table.commit(*saving)


def under_review(upload: Upload, reading: Reading) -> Upload:
    # With no games there is nothing to break a tie with, except the places that the file gives.
    needs_its_ranks = not reading.table.rounds_paired and has_usable_ranks(reading.table)
    return upload.revised(
        status=UploadStatus.REVIEW,
        reading=reading,
        answers={},
        ranks=Ranks.FILE if needs_its_ranks else Ranks.COMPUTED,
    )
