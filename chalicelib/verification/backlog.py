"""Entries that were accepted unverified are checked in the background, by one job a tournament."""

import time
from datetime import date, timedelta

from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.ratings.ask_services import Asker
from chalicelib.ratings.look_up import NEXT_SHARE
from chalicelib.ratings.pacing import Priority
from chalicelib.ratings.sources import Source
from chalicelib.ratings.store import get_event_ratings
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.verification import store
from chalicelib.verification.check_entry import check
from chalicelib.verification.models import Unverified, VerifyEntries

SECONDS_A_RUN = 20  # then it makes way for other jobs
PROMPT_TRIES = 10  # a minute apart, and then more slowly
SLOW_RETRY = timedelta(minutes=15)
GIVEN_UP_AFTER = timedelta(days=7)  # from the end of the tournament


def note_unverified(ctx: Context, tournament: Tournament, entries: list[Entry]) -> None:
    with_ids = [entry for entry in entries if entry.player.federation_ids]
    month = get_event_ratings(ctx.table, tournament.id).supplement if with_ids else None
    due = [
        Unverified(entry_id=entry.id, waiting_for=[*map(Source, unchecked)])
        for entry in with_ids
        if (unchecked := entry.player.unchecked_at(month))
    ]
    if due:
        _add_to_backlog(ctx, tournament.id, due)


@rereading
def _add_to_backlog(ctx: Context, tournament_id: str, due: list[Unverified]) -> None:
    ctx.table.put_many([store.save_unverified(tournament_id, each) for each in due])
    backlog = store.get_backlog(ctx.table, tournament_id).revised()
    job = VerifyEntries(tournament_id=tournament_id, backlog_version=backlog.version)
    ctx.table.commit(store.save_backlog(tournament_id, backlog), post_job(ctx, job))


def verify_entries(ctx: Context, job: VerifyEntries) -> None:
    """A service that fails to answer is let be for the rest of the run."""
    if _is_superseded(ctx, job):
        return
    tournament = get_tournament(ctx.table, job.tournament_id)
    month = get_event_ratings(ctx.table, tournament.id).supplement
    stop_at, stalls = time.monotonic() + SECONDS_A_RUN, job.stalls + 1
    silent: set[Source] = set()
    for unverified in store.list_unverified(ctx.table, tournament.id):
        if silent.issuperset(unverified.waiting_for):
            continue
        if _is_superseded(ctx, job):
            return
        if time.monotonic() > stop_at and not stalls:
            ctx.table.commit(post_job(ctx, job.but(stalls=0)))
            return
        unavailable = _verify(ctx, tournament, month, unverified.entry_id, silent)
        silent.update(unavailable)
        stalls = stalls if unavailable == unverified.waiting_for else 0
    if silent and ctx.now() < tournament.ends_at + GIVEN_UP_AFTER:
        after = NEXT_SHARE if stalls < PROMPT_TRIES else SLOW_RETRY
        ctx.table.commit(post_job(ctx, job.but(stalls=stalls), after=after))


def _is_superseded(ctx: Context, job: VerifyEntries) -> bool:
    return store.get_backlog(ctx.table, job.tournament_id).version != job.backlog_version


@rereading
def _verify(
    ctx: Context, tournament: Tournament, month: date | None, entry_id: str, silent: set[Source]
) -> list[Source]:
    """Those that it is still waiting for."""
    listing = store.remove_unverified(tournament.id, entry_id)
    for entry in find_entries(ctx.table, tournament.id, [entry_id]):
        checked = check(Asker(ctx, Priority.BULK, avoiding=silent), tournament, entry, month)
        if checked.unavailable:
            waiting = Unverified(entry_id=entry_id, waiting_for=checked.unavailable)
            listing = store.save_unverified(tournament.id, waiting)
        ctx.table.commit(*checked.actions, listing)
        return checked.unavailable
    ctx.table.commit(listing)
    return []
