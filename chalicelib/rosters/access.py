from chalicelib.core.errors import Conflict, NotFound
from chalicelib.gateways.context import Context
from chalicelib.rosters import store
from chalicelib.rosters.models import KEPT_FOR, UPLOAD_TIME, Import, ImportStatus
from chalicelib.tournaments.access import directed

_NEVER_ARRIVED = "The file never arrived. The connection may have dropped, or it is over 5 MB."


def show_import(ctx: Context, import_id: str) -> Import:
    """The import, for one of its tournament's directors and nobody else."""
    roster = store.get_import(ctx.table, import_id)
    directed(ctx, roster.tournament_id)
    if not _is_kept(ctx, roster):
        raise NotFound("import")
    return _as_it_stands(ctx, roster)


def list_imports(ctx: Context, tournament_id: str) -> list[Import]:
    rosters = store.list_imports(ctx.table, directed(ctx, tournament_id).id)
    return [_as_it_stands(ctx, roster) for roster in reversed(rosters) if _is_kept(ctx, roster)]


def _is_kept(ctx: Context, roster: Import) -> bool:
    """The table purges its rows one by one, over a few days."""
    return ctx.now() < roster.created_at + KEPT_FOR


def _as_it_stands(ctx: Context, roster: Import) -> Import:
    if roster.status is ImportStatus.UPLOADING and ctx.now() > roster.created_at + 2 * UPLOAD_TIME:
        return roster.but(status=ImportStatus.FAILED, failure=_NEVER_ARRIVED)
    return roster


def import_in_review(ctx: Context, import_id: str) -> Import:
    roster = show_import(ctx, import_id)
    if roster.status is not ImportStatus.REVIEW:
        raise Conflict("not_in_review", f"This import is not under review: it is {roster.status}.")
    return roster
