"""Carries out a review in the background. The work can stop anywhere, run twice, and still deal
with every row exactly once."""

import time
from contextlib import suppress
from itertools import islice

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.outbox.post import post_job
from chalicelib.players.profiles import profiles_of_members
from chalicelib.registrations.orders.settle import settle_lapsed_holds_of
from chalicelib.rosters import store
from chalicelib.rosters.access import show_import
from chalicelib.rosters.batches import rows_after, with_rows
from chalicelib.rosters.commands import Answers, CommitImport
from chalicelib.rosters.models import Import, ImportRows
from chalicelib.rosters.review.column_answers import answer_questions
from chalicelib.rosters.review.look_ups import SECONDS_A_RUN, ask_about
from chalicelib.rosters.review.register_rows import Registrar, TickedRow
from chalicelib.rosters.review.review_rows import matcher_for, review_of
from chalicelib.rosters.review.update_entries import update_entry, withdraw_missing
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.uploads.life_cycle import ImportStatus

ROWS_PER_JOB = 400  # the next job waits behind all that follows from these entries
WITHDRAWALS_PER_JOB = 50


@rereading
def commit_import(ctx: Context, import_id: str, command: CommitImport) -> Import:
    """Starts the import with the rows as the review now shows them, or resumes it."""
    roster = show_import(ctx, import_id)
    going_on = post_job(ctx, ImportRows(import_id=roster.id))
    if roster.status is ImportStatus.IMPORTING:
        ctx.table.commit(going_on)
    elif roster.status is not ImportStatus.DONE:
        roster = _answered(ctx, import_id, command)
        settle_lapsed_holds_of(ctx, roster.tournament_id)
        matcher = matcher_for(ctx, roster)
        rows = (row.but(verdict=verdict) for row, verdict in matcher.verdicts())
        roster = with_rows(ctx, roster, rows).revised(
            status=ImportStatus.IMPORTING,
            importer=ctx.require_actor(),
            send_confirmations=command.send_confirmations,
            roster_id=matcher.roster_id,
            withdrawing=[each.id for each in matcher.missing if each.id in roster.withdrawing],
        )
        ctx.table.commit(store.save_import(roster), going_on)
        ctx.table.delete_many(store.keys_of_file(roster))
    return roster


@rereading
def commit_as_shown(ctx: Context, import_id: str, command: CommitImport) -> bool:
    """For a page whose lists may have been changed since its rows were checked. Their answers are
    kept, but if they alter what the button promised then nothing starts."""
    roster = show_import(ctx, import_id)
    if roster.status is ImportStatus.REVIEW:
        answered = _answered(ctx, import_id, command)
        if answered != roster and _promised(ctx, answered) != _promised(ctx, roster):
            return False
    commit_import(ctx, import_id, CommitImport(send_confirmations=command.send_confirmations))
    return True


def _answered(ctx: Context, import_id: str, command: Answers) -> Import:
    try:
        return answer_questions(ctx, import_id, command)
    except Conflict:
        if show_import(ctx, import_id).status in (ImportStatus.IMPORTING, ImportStatus.DONE):
            raise Stale from None  # a second press, which the first has just overtaken
        raise


def _promised(ctx: Context, roster: Import) -> tuple[object, ...]:
    summary = review_of(ctx, roster).summary
    return summary.ticked, summary.accepted, summary.withdrawing, roster.choices


def import_rows(ctx: Context, job: ImportRows) -> None:
    roster = store.find_import(ctx.table, job.import_id)
    if not roster or roster.status is not ImportStatus.IMPORTING:
        return
    ctx = ctx.acting_as(roster.importer)
    # Withdrawals come first, since the rows may count on their seats.
    if leaving := roster.withdrawing[roster.withdrawn :][:WITHDRAWALS_PER_JOB]:
        withdraw_missing(ctx, roster, leaving)
        _move_on(ctx, roster.revised(withdrawn=roster.withdrawn + len(leaving)), job)
        return
    rows = list(islice(rows_after(ctx, roster, roster.done_through), ROWS_PER_JOB))
    verdicts = [(row.number, row.verdict) for row in rows if row.verdict]
    tournament = get_tournament(ctx.table, roster.tournament_id)
    updates = [update_entry(ctx, tournament, roster, *row) for row in verdicts if row[1].accepted]
    ticked, job = _looked_up(ctx, tournament, [row for row in verdicts if row[1].ticked], job)
    any_linked = any(verdict.link for _, verdict in ticked)
    profiles = profiles_of_members(ctx, tournament.club_id) if any_linked else []
    imported = Registrar(roster, {each.profile.id: each for each in profiles}).register(ctx, ticked)
    roster = roster.revised(
        done_through=rows[-1].number if rows else roster.done_through,
        rows_done=roster.rows_done + len(rows) if rows else roster.total_rows,
        imported=roster.imported + imported,
        updated=roster.updated + sum(each.updated for each in updates),
    )
    _move_on(ctx, roster, job)


def _looked_up(
    ctx: Context, tournament: Tournament, rows: list[TickedRow], job: ImportRows
) -> tuple[list[TickedRow], ImportRows]:
    """The import does not wait long for a service: an entry is checked again once it exists."""
    stop_at = time.monotonic() + SECONDS_A_RUN
    done = []
    for number, verdict in rows:
        if verdict.looking_up and job.looks_up:
            said = ask_about(ctx, tournament, verdict.player)
            verdict = verdict.but(player=said.applied_to(verdict.player))
            job = job.but(looks_up=not said.unavailable and time.monotonic() < stop_at)
        done.append((number, verdict))
    return done, job


def _move_on(ctx: Context, roster: Import, job: ImportRows) -> None:
    """Of two runs over the same rows only one gets to go on, so each row is counted once."""
    with suppress(Stale):
        if roster.rows_done < roster.total_rows:
            ctx.table.commit(store.save_import(roster), post_job(ctx, job))
        else:
            ctx.table.commit(store.save_import(roster.but(status=ImportStatus.DONE)))
