"""Asks the federations about a roster's players in the background, a few at a time."""

import time
from collections.abc import Iterator

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.players.models import PlayerDetails
from chalicelib.ratings.findings import Findings
from chalicelib.ratings.look_up import NEXT_SHARE, Priority, look_up
from chalicelib.ratings.store import get_event_ratings
from chalicelib.rosters import store
from chalicelib.rosters.matching.official_records import look_up_key
from chalicelib.rosters.models import Batch, Import, LookUpRows, LookUps
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.uploads.life_cycle import ImportStatus

SECONDS_A_RUN = 3  # so that the review fills in steadily, and other jobs get their turn
MOST_FRUITLESS_RUNS = 4  # a minute apart


def start_looking_up(ctx: Context, roster: Import, *, only_row: int | None = None) -> Action:
    job = LookUpRows(
        import_id=roster.id,
        review_id=str(roster.review_id),
        from_row=only_row or 1,
        onward=not only_row,
    )
    return post_job(ctx, job)


def ask_about(ctx: Context, tournament: Tournament, player: PlayerDetails) -> Findings:
    month = get_event_ratings(ctx.table, tournament.id).supplement
    return look_up(ctx, tournament.club_id, player, Priority.BULK, supplement=month)


@rereading
def look_up_rows(ctx: Context, job: LookUpRows) -> None:
    roster = store.find_import(ctx.table, job.import_id)
    if not roster or roster.status is not ImportStatus.REVIEW or roster.review_id != job.review_id:
        return
    for batch in _batches_from(ctx, roster, job):
        known = store.get_look_ups(ctx.table, roster, batch)
        if _waiting(batch, known):
            _run(ctx, roster, job.but(from_row=batch.rows[0].number), batch, known)
            return


def _batches_from(ctx: Context, roster: Import, job: LookUpRows) -> Iterator[Batch]:
    batch = store.find_batch(ctx.table, roster, job.from_row)
    while batch:
        yield batch
        batch = store.find_batch(ctx.table, roster, batch.last + 1) if job.onward else None


def _waiting(batch: Batch, known: LookUps) -> dict[str, PlayerDetails]:
    """Those never asked about come first."""
    players = {
        key: row.reading.player for row in batch.rows if (key := look_up_key(row.reading.player))
    }
    keys = [key for key in players if key not in known.found or known.found[key].unavailable]
    return {key: players[key] for key in sorted(keys, key=known.found.__contains__)}


def _run(ctx: Context, roster: Import, job: LookUpRows, batch: Batch, known: LookUps) -> None:
    tournament = get_tournament(ctx.table, roster.tournament_id)
    found, answered, stalled = dict(known.found), False, False
    stop_at = time.monotonic() + SECONDS_A_RUN
    for key, player in _waiting(batch, known).items():
        said = ask_about(ctx, tournament, player)
        stalled = bool(said.unavailable) and _answers(said) <= _answers(found.get(key))
        answered |= not stalled
        found[key] = found.get(key, said) if stalled else said
        if stalled or time.monotonic() > stop_at:
            break
    fruitless = 0 if answered else job.fruitless + 1
    known = known.revised(found=found, given_up=fruitless >= MOST_FRUITLESS_RUNS)
    job = job.but(fruitless=fruitless)
    if known.given_up or not _waiting(batch, known):
        following = [post_job(ctx, job.but(from_row=batch.last + 1))] if job.onward else []
    else:
        following = [post_job(ctx, job, after=NEXT_SHARE if stalled else None)]
    ctx.table.commit(store.save_look_ups(roster, known), *following)


def _answers(said: Findings | None) -> int:
    return len(said.found) + len(said.unknown) if said else 0
