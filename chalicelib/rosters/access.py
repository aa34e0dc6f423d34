from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context
from chalicelib.rosters import store
from chalicelib.rosters.models import Import
from chalicelib.tournaments.access import directed
from chalicelib.uploads.life_cycle import KEPT_FOR


def show_import(ctx: Context, import_id: str) -> Import:
    """The import, for one of its tournament's directors and nobody else."""
    roster = store.get_import(ctx.table, import_id)
    directed(ctx, roster.tournament_id)
    if not _is_kept(ctx, roster):
        raise NotFound("import")
    return roster.as_of(ctx.now())


def list_imports(ctx: Context, tournament_id: str) -> list[Import]:
    rosters = store.list_imports(ctx.table, directed(ctx, tournament_id).id)
    return [roster.as_of(ctx.now()) for roster in reversed(rosters) if _is_kept(ctx, roster)]


def _is_kept(ctx: Context, roster: Import) -> bool:
    """The table purges its rows one by one, over a few days."""
    return ctx.now() < roster.created_at + KEPT_FOR


def import_in_review(ctx: Context, import_id: str) -> Import:
    roster = show_import(ctx, import_id)
    roster.refuse_unless_in_review()
    return roster
