"""Registers the ticked rows in the background. Each row and its entry commit together, so the
work can stop anywhere, run twice, and still import every row exactly once."""

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.outbox.post import post_job
from chalicelib.registrations.add_player import admit
from chalicelib.registrations.commands import AddPlayer
from chalicelib.rosters import store
from chalicelib.rosters.access import import_in_review, show_import
from chalicelib.rosters.models import Import, ImportRows, ImportStatus
from chalicelib.rosters.reading import RowState
from chalicelib.tournaments.store import get_with_seats

ROWS_PER_JOB = 100


@rereading
def commit_import(ctx: Context, import_id: str) -> Import:
    """Starts the import, or resumes it."""
    roster = show_import(ctx, import_id)
    if roster.status is ImportStatus.DONE:
        return roster
    if roster.status is not ImportStatus.IMPORTING:
        roster = import_in_review(ctx, import_id)
    roster = roster.revised(status=ImportStatus.IMPORTING, importer=ctx.require_actor())
    ctx.table.commit(store.save_import(roster), post_job(ctx, ImportRows(import_id=roster.id)))
    return roster


def import_rows(ctx: Context, job: ImportRows) -> None:
    roster = store.get_import(ctx.table, job.import_id)
    if roster.status is not ImportStatus.IMPORTING:
        return
    page = store.page_of_rows(ctx.table, roster, job.cursor, ROWS_PER_JOB)
    for row in page.items:
        if row.ticked and not row.entry_id:
            _import_row(ctx.acting_as(roster.importer), roster, row.number)
    _move_on(ctx, job.but(cursor=page.next, rows_before=job.rows_before + len(page.items)))


@rereading
def _import_row(ctx: Context, roster: Import, number: int) -> None:
    row = store.get_row(ctx.table, roster, number)
    if row.entry_id or not row.ticked:
        return
    tournament, seats = get_with_seats(ctx.table, roster.tournament_id)
    # The review has warned of rows beyond a section's capacity.
    terms = {"section_id": row.section_id, "send_confirmation": False, "exceed_capacity": True}
    try:
        command = decode(AddPlayer, {**row.reading.player, **terms})
        admission = admit(ctx, tournament, seats, command, how=f"Imported from {roster.filename}")
    except Stale:
        raise
    except (Conflict, Invalid) as refusal:
        skipped = row.revised(reading=row.reading.flagged(RowState.SKIPPED, refusal.message))
        ctx.table.commit(store.save_row(roster, skipped))
    else:
        imported = row.revised(entry_id=admission.entry.id)
        ctx.table.commit(store.save_row(roster, imported), *admission.actions)


@rereading
def _move_on(ctx: Context, next_job: ImportRows) -> None:
    roster = store.get_import(ctx.table, next_job.import_id)
    if roster.status is not ImportStatus.IMPORTING:
        return
    roster = roster.revised(rows_done=max(roster.rows_done, next_job.rows_before))
    if next_job.cursor:
        ctx.table.commit(store.save_import(roster), post_job(ctx, next_job))
        return
    imported = sum(1 for row in store.list_rows(ctx.table, roster) if row.entry_id)
    ctx.table.commit(store.save_import(roster.but(status=ImportStatus.DONE, imported=imported)))
