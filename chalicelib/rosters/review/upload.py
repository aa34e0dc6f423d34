"""A director is given somewhere to put a file, and the file becomes review records."""

from contextlib import suppress

from chalicelib.core.errors import TooLarge
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.registrations.orders.settle_triggers import settle_lapsed_holds_of
from chalicelib.rosters import store
from chalicelib.rosters.batches import with_rows
from chalicelib.rosters.column_memory import recall
from chalicelib.rosters.commands import NewImport
from chalicelib.rosters.models import UPLOAD_TIME, Import, ImportStatus, RosterRow
from chalicelib.rosters.reading.custom_answers import custom_names
from chalicelib.rosters.reading.open_roster import open_roster
from chalicelib.rosters.reading.row_reader import RowReader
from chalicelib.rosters.review.look_ups import start_looking_up
from chalicelib.rosters.review.views import NewImportView
from chalicelib.sheets.limits import MOST_BYTES, Unreadable
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.store import get_tournament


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
    return NewImportView.showing(roster, roster.layout, upload=upload)


def receive_file(ctx: Context, key: str) -> None:
    """Only the first file counts: the upload address can be used again, even after the review."""
    roster = store.find_import(ctx.table, store.import_id_of_file(key))
    if not roster or roster.status is not ImportStatus.UPLOADING:
        return
    with suppress(Stale):  # the same event, delivered twice at once
        try:
            roster = _read(ctx, roster, ctx.files.read(key)).revised(status=ImportStatus.REVIEW)
        except (Unreadable, TooLarge) as refusal:
            failed = roster.revised(status=ImportStatus.FAILED, failure=refusal.message)
            ctx.table.commit(store.save_import(failed))
        else:
            settle_lapsed_holds_of(ctx, roster.tournament_id)
            ctx.table.commit(store.save_import(roster), start_looking_up(ctx, roster))


def _read(ctx: Context, roster: Import, data: bytes) -> Import:
    tournament = get_tournament(ctx.table, roster.tournament_id)
    custom = custom_names(tournament)
    opened = open_roster(data, list(custom.values()))
    layout = opened.layout(ctx.now().year, custom, recall(ctx, tournament, opened.header.cells))
    reader = RowReader(layout)
    rows = (
        RosterRow(number=row.number, cells=row.cells, reading=reader.read(row, {}))
        for row in opened.rows
    )
    described = roster.but(layout=layout, remarks=opened.remarks, total_rows=len(opened.rows))
    return with_rows(ctx, described, rows)
