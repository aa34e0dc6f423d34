"""A director is given somewhere to put a file, and the file becomes review records."""

from contextlib import suppress

from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.rosters import store
from chalicelib.rosters.commands import NewImport
from chalicelib.rosters.models import MOST_BYTES, UPLOAD_TIME, Import, ImportStatus
from chalicelib.rosters.reading import open_roster
from chalicelib.rosters.review import write_review
from chalicelib.rosters.views import NewImportView
from chalicelib.sheets.reading import Unreadable
from chalicelib.tournaments.access import directed


def start_import(ctx: Context, tournament_id: str, command: NewImport) -> NewImportView:
    roster = Import(
        id=new_id(),
        tournament_id=directed(ctx, tournament_id).id,
        filename=command.filename,
        created_at=ctx.now(),
    )
    ctx.table.commit(store.save_import(roster), store.list_under_tournament(roster))
    key = store.file_key(roster.id)
    upload = ctx.files.upload_form(key, most_bytes=MOST_BYTES, valid_for=UPLOAD_TIME)
    return NewImportView.showing(roster, upload=upload)


def receive_file(ctx: Context, key: str) -> None:
    """Only the first file counts: the upload address can be used again, even after the review."""
    roster = store.find_import(ctx.table, store.import_id_of_file(key))
    if not roster or roster.status is not ImportStatus.UPLOADING:
        return
    with suppress(Stale):  # the same event, delivered twice at once
        try:
            columns, rows = open_roster(ctx.files.read(key))
            write_review(ctx, roster.but(columns=columns), rows, choices={})
        except Unreadable as refusal:
            failed = roster.revised(status=ImportStatus.FAILED, failure=refusal.message)
            ctx.table.commit(store.save_import(failed))
