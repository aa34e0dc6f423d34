"""A director is given somewhere to put a file, and the file becomes review records."""

from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.registrations.orders.settle import settle_lapsed_holds_of
from chalicelib.rosters import store
from chalicelib.rosters.commands import BY_GRADE, NewImport
from chalicelib.rosters.models import Import
from chalicelib.rosters.review.earlier_fees import with_earlier_fees
from chalicelib.rosters.review.look_ups import start_looking_up
from chalicelib.rosters.review.read_file import read_first
from chalicelib.rosters.review.views import NewImportView
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.store import get_tournament
from chalicelib.uploads.life_cycle import ImportStatus, receive, upload_form


def start_import(ctx: Context, tournament_id: str, command: NewImport) -> NewImportView:
    roster = Import(
        id=new_id(),
        tournament_id=directed(ctx, tournament_id).id,
        filename=command.filename,
        sections={"": BY_GRADE} if command.by_grade else {},
        created_at=ctx.now(),
    )
    ctx.table.commit(store.save_import(roster), store.list_under_tournament(roster))
    key = store.file_key(roster.id)
    upload = upload_form(ctx, key)
    return NewImportView.showing(roster, roster.layout, upload=upload)


def receive_file(ctx: Context, key: str) -> None:
    roster = store.find_import(ctx.table, store.import_id_of_file(key))
    receive(ctx, key, roster, reading=_reading, saving=lambda failed: [store.save_import(failed)])


def _reading(ctx: Context, roster: Import, data: bytes) -> list[Action]:
    tournament = get_tournament(ctx.table, roster.tournament_id)
    roster = read_first(ctx, tournament, roster, data).revised(status=ImportStatus.REVIEW)
    roster = with_earlier_fees(ctx, tournament, roster)
    settle_lapsed_holds_of(ctx, roster.tournament_id)
    return [store.save_import(roster), start_looking_up(ctx, roster)]
