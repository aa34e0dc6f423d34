from chalicelib.core.errors import Conflict
from chalicelib.core.models import Slice
from chalicelib.gateways.context import Context
from chalicelib.rosters import store
from chalicelib.rosters.models import UPLOAD_TIME, Import, ImportStatus, Row
from chalicelib.tournaments.access import directed


def show_import(ctx: Context, import_id: str) -> Import:
    """The import, for one of its tournament's directors and nobody else."""
    roster = store.get_import(ctx.table, import_id)
    directed(ctx, roster.tournament_id)
    return _as_it_stands(ctx, roster)


def list_imports(ctx: Context, tournament_id: str) -> list[Import]:
    rosters = store.list_imports(ctx.table, directed(ctx, tournament_id).id)
    return [_as_it_stands(ctx, roster) for roster in reversed(rosters)]


def _as_it_stands(ctx: Context, roster: Import) -> Import:
    if roster.status is ImportStatus.UPLOADING and ctx.now() > roster.created_at + 2 * UPLOAD_TIME:
        return roster.but(status=ImportStatus.FAILED, failure="The file never arrived.")
    return roster


def import_in_review(ctx: Context, import_id: str) -> Import:
    roster = show_import(ctx, import_id)
    if roster.status is not ImportStatus.REVIEW:
        raise Conflict("not_in_review", f"This import is not under review: it is {roster.status}.")
    return roster


def list_rows(ctx: Context, import_id: str) -> list[Row]:
    return list(store.list_rows(ctx.table, show_import(ctx, import_id)))


def page_of_rows(ctx: Context, import_id: str, cursor: str | None) -> Slice[Row]:
    return store.page_of_rows(ctx.table, show_import(ctx, import_id), cursor)
