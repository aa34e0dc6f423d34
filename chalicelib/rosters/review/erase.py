"""A review copies a file's rows, so it goes when someone in them is erased."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.players.jobs import PlayerErased
from chalicelib.rosters import store
from chalicelib.rosters.batches import all_rows
from chalicelib.rosters.models import Import, RosterRow
from chalicelib.rosters.reading.open_roster import FileChoices
from chalicelib.tournaments.store import list_of_club
from chalicelib.uploads.life_cycle import ImportStatus

_STOPPED = "This import was stopped when a player was erased. Upload the file again without them."


@rereading
def erase_from_rosters(ctx: Context, job: PlayerErased) -> None:
    for tournament in list_of_club(ctx.table, job.club_id):
        for roster in store.list_imports(ctx.table, tournament.id):
            # One that was stopped may not have been cleared yet.
            if roster.failure == _STOPPED or _is_in(job, list(all_rows(ctx, roster)), roster):
                _discard(ctx, roster)
            elif roster.status is ImportStatus.REVIEW and roster.choices.are_open:
                _forget_file(ctx, roster)


def _is_in(job: PlayerErased, rows: list[RosterRow], roster: Import) -> bool:
    people = ((row.reading.player, row.reading.email) for row in rows)
    unread = (row.cells for row in rows if not str(row.reading.player.name))
    here = roster.tournament_id
    return job.is_in_file(people, here) or job.is_in_cells(unread, here)


def _forget_file(ctx: Context, roster: Import) -> None:
    """They may be in a tab that was not read, or under other letters. The review goes on."""
    ctx.table.delete_many(store.keys_of_file(roster))
    ctx.table.commit(store.save_import(roster.revised(choices=FileChoices())))


def _discard(ctx: Context, roster: Import) -> None:
    """One that is under way is stopped first, and its director is told why."""
    if roster.status in (ImportStatus.REVIEW, ImportStatus.IMPORTING):
        named = roster.revised().model_dump(
            include={"version", "id", "tournament_id", "filename", "created_at"}
        )
        stopped = Import(status=ImportStatus.FAILED, failure=_STOPPED, **named)
        ctx.table.commit(store.save_import(stopped))
    ctx.table.delete_many(store.keys_of_review(ctx.table, roster))
    if roster.status is ImportStatus.DONE:
        ctx.table.commit(store.remove_import(roster))
