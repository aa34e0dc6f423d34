"""Brings what the hall reads up to date. Safe to run at any time, and several at once: they take
turns, and one turn covers every change that came before it."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from chalicelib.core.errors import NotFound
from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context
from chalicelib.hall import store
from chalicelib.hall.models import HallChanged, Pulse
from chalicelib.hall.section_lists import SectionLists
from chalicelib.hall.work_out import work_out
from chalicelib.outbox.post import post_job, queue_job
from chalicelib.registrations.jobs import EntriesEdited

_LONGEST_RUN = timedelta(seconds=10)  # other jobs may be waiting in its batch
_RESULTS = "RESULTS-OF"
_CAN_WAIT = {"ENTRIES-OF", "DESK-OF"}
_WORTH_KEEPING = 200  # players

# Of the last large tournament that this process worked out.
_last_sections: list[SectionLists] = []


def follow_changes(ctx: Context, partitions: Iterable[str]) -> None:
    """Takes the partitions that the table's stream has seen written, so that no use case can
    forget the hall. Until it has results or a visitor, a tournament has no hall to keep up."""
    changed: dict[str, set[str]] = defaultdict(set)
    for kind, _, tournament_id in (partition.partition("#") for partition in partitions):
        changed[tournament_id].add(kind)
    for tournament_id, kinds in changed.items():
        _mark(ctx, tournament_id, kinds)


def _mark(ctx: Context, tournament_id: str, kinds: set[str]) -> None:
    """Before the first round, a minute's entries share one job."""
    job, if_followed = HallChanged(tournament_id=tournament_id), _RESULTS not in kinds
    pulse = store.mark_changed(ctx.table, tournament_id, ctx.now(), if_followed=if_followed)
    if pulse and (pulse.has_results or not kinds <= _CAN_WAIT):
        queue_job(ctx, job)
    elif pulse and pulse.marks == 1:
        ctx.table.commit(post_job(ctx, job, after=timedelta(seconds=1)))


def follow_edits(ctx: Context, job: EntriesEdited) -> None:
    """A correction does not wait, since it may take a player off a family's page."""
    if store.mark_changed(ctx.table, job.tournament_id, ctx.now(), if_followed=True):
        catch_up(ctx, HallChanged(tournament_id=job.tournament_id))


def catch_up(ctx: Context, job: HallChanged) -> None:
    until = ctx.now() + _LONGEST_RUN
    while taken := store.take_turn(ctx.table, job.tournament_id, ctx.now()):
        ended = _turn(ctx, job.tournament_id, taken)
        if not ended:  # it may have written over the pieces of a later turn
            return _mark(ctx, job.tournament_id, {_RESULTS})
        if not ended.wanted:
            return None
        if ctx.now() > until:
            return queue_job(ctx, job)
    return None


def _turn(ctx: Context, tournament_id: str, taken: Pulse) -> Pulse | None:
    try:
        changes = _store_afresh(ctx, tournament_id, taken)
    except NotFound:  # a backup is being restored, and its tournament is still to come
        changes = {}
    except Exception:
        store.end_turn(ctx.table, tournament_id, taken, wanted=True)
        raise
    return store.end_turn(ctx.table, tournament_id, taken, **changes)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """What a turn makes lives until its end, so looking for garbage among it only takes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def _store_afresh(ctx: Context, tournament_id: str, before: Pulse) -> dict[str, object]:
    notice = store.get_notice(ctx.table, tournament_id)
    hall = work_out(ctx, tournament_id, earlier=[*_last_sections])
    pieces, tournament = hall.all_pieces(), hall.tournament
    if hall.outline.has_results and hall.outline.people >= _WORTH_KEEPING:
        _last_sections[:] = hall.section_lists
    rewritten = store.replace_hall(ctx.table, tournament_id, hall.outline, pieces)
    texts = (piece.text for piece in pieces)
    contents = digest(hall.outline.model_dump_json(), str(notice.version), *texts)[:16]
    return {
        "edition": before.edition + (rewritten or contents != before.contents),
        "contents": contents,
        "has_results": hall.outline.has_results,
        "is_public": tournament.is_open_to_all,
        "is_draft": tournament.draft,
    }
