from chalicelib.gateways.context import Context, rereading
from chalicelib.prizes import store
from chalicelib.tournaments.models import TournamentCopied
from chalicelib.tournaments.store import get_tournament


@rereading
def copy_plan(ctx: Context, job: TournamentCopied) -> None:
    """A copy has the lists, categories and rules, and nothing that names or counts players."""
    original = store.get_plan(ctx.table, job.from_id)
    if not original.version or store.get_plan(ctx.table, job.to_id).version:
        return
    scopes = {None, *(section.id for section in get_tournament(ctx.table, job.to_id).sections)}
    copy = original.but(
        tournament_id=job.to_id,
        version=1,
        parts=0,
        based_on_entries=None,
        categories=[category.but(entry_ids=[], erased_ids=[]) for category in original.categories],
        lists=[each.but(erased_ids=[]) for each in original.lists if each.section_id in scopes],
        exclusions=[],
    )
    ctx.table.commit(*store.save_plan(copy))
