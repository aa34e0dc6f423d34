"""A director is given somewhere to put a results file, and the file is read."""

from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.results.files.read_results import read_results
from chalicelib.results.imports import store
from chalicelib.results.imports.commands import NewResultsImport
from chalicelib.results.imports.models import Upload, under_review
from chalicelib.results.imports.views import NewResultsImportView
from chalicelib.results.section_results import refuse_if_completed
from chalicelib.results.store import get_progress
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.store import get_tournament
from chalicelib.uploads.life_cycle import receive, upload_form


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
    return NewResultsImportView.showing(
        upload, upload=upload_form(ctx, store.FILE_PREFIX + upload.id)
    )


def receive_results(ctx: Context, key: str) -> None:
    upload = store.find_upload(ctx.table, key.removeprefix(store.FILE_PREFIX))
    receive(ctx, key, upload, reading=_reading, saving=store.save_upload)


def _reading(ctx: Context, upload: Upload, data: bytes) -> list[Action]:
    section = get_tournament(ctx.table, upload.tournament_id).section_name(upload.section_id)
    return store.save_upload(under_review(upload, read_results(data, section)))
