"""Registers the ticked rows in the background. Each entry commits with its row's outcome, so the
work can stop anywhere, run twice, and still import every row exactly once."""

from collections.abc import Mapping
from contextlib import suppress

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players.profiles import MemberProfile, profiles_of_members
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing.add_player import admit
from chalicelib.registrations.orders.settle_triggers import settle_lapsed_holds_of
from chalicelib.rosters import store
from chalicelib.rosters.access import import_in_review, show_import
from chalicelib.rosters.batches import with_rows
from chalicelib.rosters.commands import CommitImport
from chalicelib.rosters.models import Import, ImportRows, RowOutcome, Verdict
from chalicelib.rosters.reading.row_reader import shown_player
from chalicelib.rosters.review.look_ups import ask_about
from chalicelib.rosters.review.review_rows import reviewed_rows
from chalicelib.tournaments.store import get_tournament, get_with_seats
from chalicelib.uploads.life_cycle import ImportStatus

ROWS_PER_JOB = 25


@rereading
def commit_import(ctx: Context, import_id: str, command: CommitImport) -> Import:
    """Starts the import with the rows as the review now shows them, or resumes it."""
    roster = show_import(ctx, import_id)
    going_on = post_job(ctx, ImportRows(import_id=roster.id))
    if roster.status is ImportStatus.IMPORTING:
        ctx.table.commit(going_on)
    elif roster.status is not ImportStatus.DONE:
        roster = import_in_review(ctx, import_id)
        settle_lapsed_holds_of(ctx, roster.tournament_id)
        rows = (each.row.but(verdict=each.verdict) for each in reviewed_rows(ctx, roster))
        roster = with_rows(ctx, roster, rows).revised(
            status=ImportStatus.IMPORTING,
            importer=ctx.require_actor(),
            send_confirmations=command.send_confirmations,
        )
        ctx.table.commit(store.save_import(roster), going_on)
    return roster


def import_rows(ctx: Context, job: ImportRows) -> None:
    roster = store.find_import(ctx.table, job.import_id)
    if not roster or roster.status is not ImportStatus.IMPORTING:
        return
    ctx = ctx.acting_as(roster.importer)
    batch = store.find_batch(ctx.table, roster, roster.done_through + 1)
    rows = [row for row in batch.rows if row.number > roster.done_through] if batch else []
    rows = rows[:ROWS_PER_JOB]
    ticked = {row.number: row.verdict for row in rows if row.verdict and row.verdict.ticked}
    tournament = get_tournament(ctx.table, roster.tournament_id)
    any_linked = any(verdict.link for verdict in ticked.values())
    profiles = profiles_of_members(ctx, tournament.club_id) if any_linked else []
    members = {each.profile.id: each for each in profiles}
    imported = 0
    for number, verdict in ticked.items():
        if verdict.looking_up and job.looks_up:
            said = ask_about(ctx, tournament, verdict.player)
            verdict = verdict.but(player=said.applied_to(verdict.player))
            # The import never waits for a service: an entry is checked again once it exists.
            job = job.but(looks_up=not said.unavailable)
        imported += bool(_import_row(ctx, roster, number, verdict, members).entry_id)
    _move_on(ctx, roster, job, [row.number for row in rows], imported)


@rereading
def _import_row(
    ctx: Context,
    roster: Import,
    number: int,
    verdict: Verdict,
    members: Mapping[str, MemberProfile],
) -> RowOutcome:
    if outcome := store.find_outcome(ctx.table, roster, number):
        return outcome
    tournament, seats = get_with_seats(ctx.table, roster.tournament_id)
    member = members.get(verdict.link.profile_id) if verdict.link else None
    try:
        command = _as_command(roster, verdict)
        how = OfEntry.IMPORTED(filename=roster.filename)
        admission = admit(ctx, tournament, seats, command, how=how, member=member)
    except Stale:
        raise
    except (Conflict, Invalid) as refusal:
        outcome = RowOutcome(number=number, refusal=refusal.message)
        ctx.table.commit(store.save_outcome(roster, outcome))
    else:
        outcome = RowOutcome(number=number, entry_id=admission.entry.id)
        ctx.table.commit(store.save_outcome(roster, outcome), *admission.actions)
    return outcome


def _as_command(roster: Import, verdict: Verdict) -> AddPlayer:
    entry = {
        **shown_player(verdict.player, verdict.email),
        "name": verdict.player.name.family_first,  # so that it splits as it did in the file
        "section_id": verdict.section_id,
        "answers": verdict.answers,
        "send_confirmation": roster.send_confirmations,
        # The review has warned of these, and the director left the row ticked.
        "exceed_capacity": verdict.beyond_capacity,
        "override_eligibility": True,
    }
    return decode(AddPlayer, entry)


def _move_on(
    ctx: Context, roster: Import, job: ImportRows, numbers: list[int], imported: int
) -> None:
    """Of two runs over the same rows only one gets to go on, so each row is counted once."""
    roster = roster.revised(
        done_through=max(numbers, default=roster.done_through),
        rows_done=roster.rows_done + len(numbers),
        imported=roster.imported + imported,
    )
    with suppress(Stale):
        if numbers and roster.rows_done < roster.total_rows:
            ctx.table.commit(store.save_import(roster), post_job(ctx, job))
        else:
            ctx.table.commit(store.save_import(roster.but(status=ImportStatus.DONE)))
