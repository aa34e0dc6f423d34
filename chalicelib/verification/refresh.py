"""Refresh ratings: every player is looked up anew, in the background."""

import time
from contextlib import suppress
from datetime import date, timedelta

from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.outbox.post import post_job
from chalicelib.ratings.ask_services import Asker
from chalicelib.ratings.look_up import NEXT_SHARE
from chalicelib.ratings.pacing import Priority
from chalicelib.ratings.store import get_event_ratings, save_event_ratings
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries, list_entries, page_of_entries
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.verification import store
from chalicelib.verification.backlog import SECONDS_A_RUN
from chalicelib.verification.check_entry import check, freezes_at
from chalicelib.verification.commands import RatingsChanges
from chalicelib.verification.models import Change, Refresh, RefreshRatings

MOST_STALLS = 5  # minutes without an answer, after which it goes on without that service
ENTRIES_A_RUN = 200


@rereading
def start_refresh(ctx: Context, tournament_id: str) -> None:
    """One that is under way starts again from the top."""
    ctx.table.commit(*_starting(ctx, directed(ctx, tournament_id)))


@rereading
def choose_supplement(ctx: Context, tournament_id: str, command: RatingsChanges) -> None:
    tournament = directed(ctx, tournament_id)
    ratings = get_event_ratings(ctx.table, tournament.id)
    ratings.check_version(command.version)
    if command.changed() and command.month != ratings.supplement:
        saving = save_event_ratings(tournament.id, ratings.revised(supplement=command.month))
        ctx.table.commit(saving, *_starting(ctx, tournament))


def _starting(ctx: Context, tournament: Tournament) -> list[Action]:
    if ctx.now() >= freezes_at(tournament):
        raise Conflict("ratings_frozen", "Ratings are frozen, since the tournament has started.")
    earlier = store.find_refresh(ctx.table, tournament.id)
    refresh = Refresh(
        version=earlier.version + 1 if earlier else 1,
        id=new_id(),
        tournament_id=tournament.id,
        started_at=ctx.now(),
        total=sum(map(_is_refreshed, list_entries(ctx.table, tournament.id))),
    )
    job = RefreshRatings(tournament_id=tournament.id, refresh_id=refresh.id)
    return [store.save_refresh(refresh), post_job(ctx, job)]


def _is_refreshed(entry: Entry) -> bool:
    return entry.is_active and bool(entry.player.federation_ids)


def refresh_ratings(ctx: Context, job: RefreshRatings) -> None:
    refresh = store.find_refresh(ctx.table, job.tournament_id)
    if not refresh or refresh.id != job.refresh_id or refresh.finished_at:
        return
    tournament = get_tournament(ctx.table, job.tournament_id)
    month = get_event_ratings(ctx.table, tournament.id).supplement
    page = page_of_entries(ctx.table, tournament.id, refresh.last_entry_id, ENTRIES_A_RUN)
    stop_at = time.monotonic() + SECONDS_A_RUN
    with suppress(_Overtaken, Stale):
        for entry in filter(_is_refreshed, page.items):
            refresh = _step(ctx, tournament, month, refresh, entry.id)
            if refresh.stalls or time.monotonic() > stop_at:
                after: timedelta | None = NEXT_SHARE if refresh.stalls else None
                ctx.table.commit(post_job(ctx, job, after=after))
                return
        if page.next:
            onward = refresh.revised(last_entry_id=page.next)
            ctx.table.commit(store.save_refresh(onward), post_job(ctx, job))
        else:
            finished = refresh.revised(finished_at=ctx.now(), total=refresh.done)
            ctx.table.commit(store.save_refresh(finished))


class _Overtaken(Exception):
    """By a newer refresh, or by the same job running twice."""


@rereading
def _step(
    ctx: Context, tournament: Tournament, month: date | None, refresh: Refresh, entry_id: str
) -> Refresh:
    """The entry and the progress commit together, so no change is listed twice or lost."""
    if store.find_refresh(ctx.table, tournament.id) != refresh:
        raise _Overtaken
    [entry] = find_entries(ctx.table, tournament.id, [entry_id])
    asker = Asker(ctx, Priority.BULK, since=refresh.started_at, avoiding=refresh.given_up_on)
    checked = check(asker, tournament, entry, month)
    awaited = [source for source in checked.unavailable if source not in refresh.given_up_on]
    if awaited and refresh.stalls < MOST_STALLS:
        refresh, actions = refresh.revised(stalls=refresh.stalls + 1), []
    else:
        actions = checked.actions + _listing_change(tournament, refresh, entry, checked.entry)
        refresh = refresh.revised(
            done=refresh.done + 1,
            total=max(refresh.total, refresh.done + 1),
            last_entry_id=entry.id,
            stalls=0,
            given_up_on=refresh.given_up_on + awaited,
            unchecked=refresh.unchecked + bool(checked.unavailable),
        )
    ctx.table.commit(store.save_refresh(refresh), *actions)
    return refresh


def _listing_change(
    tournament: Tournament, refresh: Refresh, before: Entry, after: Entry
) -> list[Action]:
    section = tournament.section_even_if_removed(before.section_id)
    change = Change(
        entry_id=before.id,
        rating_before=section.rating_of(before.player),
        rating_after=section.rating_of(after.player),
        title_before=before.player.title,
        title_after=after.player.title,
    )
    same = change.rating_before == change.rating_after and change.title_before == change.title_after
    return [] if same else [store.save_change(refresh, change)]
