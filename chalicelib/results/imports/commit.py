"""Committing a file makes the entries that it needs, and then replaces the results at once."""

from dataclasses import replace

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Conflict, Forbidden, Invalid, NotFound
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.entries import OfEntry
from chalicelib.history.results import OfResults
from chalicelib.outbox.post import post_job
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing.add_player import admit
from chalicelib.results.crosstable import Participant
from chalicelib.results.imports import store
from chalicelib.results.imports.changes import changes_between
from chalicelib.results.imports.commands import ResultsAnswers
from chalicelib.results.imports.models import ADD, KEEP, Added, ImportResults, Ranks, Upload
from chalicelib.results.imports.review import Review, answered, open_review
from chalicelib.results.section_results import refuse_if_completed, saving
from chalicelib.results.stated_ranks import fingerprint
from chalicelib.results.store import get_progress
from chalicelib.tournaments.access import directed_with_seats
from chalicelib.uploads.life_cycle import ImportStatus

_ADDED_PER_JOB = 100
_DETAILS = ("name", "rating", "title", "team", "fide_id", "uscf_id", "lichess_username")


@rereading
def commit_upload(ctx: Context, upload_id: str, command: ResultsAnswers) -> Review:
    review = open_review(ctx, upload_id)
    if review.upload.status is ImportStatus.IMPORTING:
        ctx.table.commit(post_job(ctx, ImportResults(upload_id=upload_id)))
    if review.upload.status in (ImportStatus.IMPORTING, ImportStatus.DONE):
        return review
    review = answered(review, command)
    refuse_if_completed(review.in_play.book.progress)
    if question := review.upload.reading.question:
        raise Conflict("unreadable_file", question)
    if unmatched := review.unmatched:
        more = f", and {len(unmatched) - 1:,} more" if unmatched[1:] else ""
        raise Conflict("unmatched_lines", f"Say who {unmatched[0].name} is{more}.")
    answers = {start: match.answer for start, match in review.matches.items()}
    upload = review.upload.but(answers=answers, committed_by=ctx.actor)
    if ADD not in answers.values():
        return Review(_replace_results(ctx, Review(upload, review.in_play)), review.in_play)
    upload = upload.revised(status=ImportStatus.IMPORTING)
    ctx.table.commit(*store.save_upload(upload), post_job(ctx, ImportResults(upload_id=upload_id)))
    return Review(upload, review.in_play)


@rereading
def import_results(ctx: Context, job: ImportResults) -> None:
    upload = store.find_upload(ctx.table, job.upload_id)
    if not upload or upload.status is not ImportStatus.IMPORTING:
        return
    director = ctx.acting_as(upload.committed_by)
    try:
        _carry_on(director, upload)
    except Stale:
        raise
    except (Conflict, Forbidden, NotFound) as refusal:  # such as a completion since the commit
        failed = upload.failed(refusal.message)
        ctx.table.commit(*store.save_upload(failed))


def _carry_on(ctx: Context, upload: Upload) -> None:
    refuse_if_completed(get_progress(ctx.table, upload.tournament_id))
    added, lines = store.added_by(ctx.table, upload), upload.reading.table.by_start
    waiting = [n for n, answer in upload.answers.items() if answer == ADD and n not in added]
    for start in waiting[:_ADDED_PER_JOB]:
        added[start] = _add(ctx, upload, lines[start])
    if waiting[_ADDED_PER_JOB:]:
        ctx.table.commit(post_job(ctx, ImportResults(upload_id=upload.id)))
        return
    refusals = [
        f"{lines[start].name} is listed without an entry. {each.refusal}"
        for start, each in added.items()
        if each.refusal
    ]
    upload = upload.but(
        answers=upload.answers | {start: each.entry_id or KEEP for start, each in added.items()},
        reading=replace(upload.reading, warnings=[*upload.reading.warnings, *refusals]),
    )
    _replace_results(ctx, Review(upload, open_review(ctx, upload.id).in_play))


def _add(ctx: Context, upload: Upload, line: Participant) -> Added:
    tournament, seats = directed_with_seats(ctx, upload.tournament_id)
    try:
        command = _as_command(line, upload.section_id)
        admission = admit(
            ctx,
            tournament,
            seats,
            command,
            how=OfEntry.ADDED_FROM_RESULTS(filename=upload.filename),
        )
        added, actions = Added(start=line.start, entry_id=admission.entry.id), admission.actions
    except Stale:
        raise
    except (Conflict, Invalid) as refusal:
        added, actions = Added(start=line.start, refusal=refusal.message), []
    ctx.table.commit(*actions, store.save_added(upload, added))
    return added


def _as_command(line: Participant, section_id: str) -> AddPlayer:
    """They have played, so they have a seat. A detail that an entry cannot hold is left out."""
    typed = {name: getattr(line, name) for name in _DETAILS}
    typed |= {"section_id": section_id, "exceed_capacity": True}
    try:
        return decode(AddPlayer, typed)
    except Invalid as refusal:
        return decode(AddPlayer, typed | dict.fromkeys(error.field for error in refusal.errors))


def _replace_results(ctx: Context, review: Review) -> Upload:
    in_play, upload = review.in_play, review.upload
    results = in_play.results.but(table=review.table, ranks_stated_for=None)
    if upload.ranks is Ranks.FILE:
        results = results.but(ranks_stated_for=fingerprint(results, in_play.book.scoring))
    changes = changes_between(in_play.results.table, review.table)
    # The file's lines are not kept twice, which also keeps the transaction under its 4 MB.
    reading = replace(upload.reading, table=review.table.having([]), columns=[], rows=[])
    upload = upload.revised(status=ImportStatus.DONE, changes=changes, reading=reading, answers={})
    ctx.table.commit(
        *saving(ctx, in_play, results, OfResults.IMPORTED(filename=upload.filename)),
        *store.save_upload(upload),
    )
    return upload
