"""Brings a club's stored ratings up to date. Safe to run at any time, and several at once."""

from collections.abc import Iterable
from contextlib import suppress

from chalicelib.club_ratings import store
from chalicelib.club_ratings.models import (
    CasualGame,
    ClubRatingsChanged,
    RatingChanges,
    RatingHistory,
    RatingOverride,
)
from chalicelib.club_ratings.read_event import read_event
from chalicelib.club_ratings.work_out import Histories, RatingBook, rows_of, work_out
from chalicelib.clubs.manage import show_club
from chalicelib.core.errors import Busy
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.players.recognise import players_now
from chalicelib.tournaments.store import find_tournaments

_STEPS_PER_JOB = 20
_HISTORIES_AT_ONCE = 25
_QUICK_GAMES = 2000  # more are left to the job


def commit_change(
    ctx: Context, changes: RatingChanges, *actions: Action, unread: Iterable[str] = ()
) -> None:
    """Fails if there has been another change since `changes` was read."""
    ctx.table.put_many(store.mark_unread(changes.club_id, unread))
    job = post_job(ctx, ClubRatingsChanged(club_id=changes.club_id))
    ctx.table.commit(*actions, store.save_changes(changes.revised()), job)


def catch_up_if_quick(ctx: Context, club_id: str) -> None:
    """So that a director sees a change at once. Its job follows in any case."""
    is_small = store.get_list(ctx.table, club_id).games <= _QUICK_GAMES
    if is_small and not store.next_unread(ctx.table, club_id):
        with suppress(Busy):
            _step(ctx, club_id)


def catch_up(ctx: Context, club_id: str) -> bool:
    """Whether that was all. If not, another job goes on with it."""
    if any(_step(ctx, club_id) for _ in range(_STEPS_PER_JOB)):
        return True
    ctx.table.commit(post_job(ctx, ClubRatingsChanged(club_id=club_id)))
    return False


@rereading
def _step(ctx: Context, club_id: str) -> bool:
    """Whether the list is now current."""
    changes = store.get_changes(ctx.table, club_id)
    if tournament_id := store.next_unread(ctx.table, club_id):
        _read(ctx, changes, tournament_id)
        return False
    stored = store.get_list(ctx.table, club_id)
    if stored.worked_out_from != changes.version:
        terms = show_club(ctx, club_id).rating
        book = _book(ctx, club_id) if terms.enabled else RatingBook()
        players = players_now(ctx, club_id, book.player_ids)
        found = work_out(terms, book, players)
        _keep_histories(ctx, changes, found)
        rows = rows_of(terms, found, players.values())
        games = sum(row.games for row in rows) // 2
        fresh = stored.revised(worked_out_from=changes.version, rows=rows, games=games)
        ctx.table.commit(store.nothing_changed(changes), *store.save_list(club_id, fresh))
    return True


def _read(ctx: Context, changes: RatingChanges, tournament_id: str) -> None:
    club_id = changes.club_id
    actions = [store.mark_read(club_id, tournament_id), store.save_changes(changes.revised())]
    kept = store.find_event(ctx.table, club_id, tournament_id)
    for tournament in find_tournaments(ctx.table, [tournament_id]):
        if (event := read_event(ctx, tournament, kept)) and event != kept:
            actions += store.save_event(club_id, event.revised())
    ctx.table.commit(*actions)


def _book(ctx: Context, club_id: str) -> RatingBook:
    return RatingBook(
        list(store.list_events(ctx.table, club_id)),
        list(store.list_recorded(ctx.table, club_id, CasualGame)),
        list(store.list_recorded(ctx.table, club_id, RatingOverride)),
    )


def _keep_histories(ctx: Context, changes: RatingChanges, found: Histories) -> None:
    """Writes only those that differ, and none once it has been overtaken."""
    club_id = changes.club_id
    kept = {each: RatingHistory(player_id=each) for each in found}
    kept |= {each.player_id: each for each in store.list_histories(ctx.table, club_id)}
    fresh = [
        history.revised(steps=found.get(each, []))
        for each, history in kept.items()
        if history.steps != found.get(each)
    ]
    for first in range(0, len(fresh), _HISTORIES_AT_ONCE):
        batch = fresh[first : first + _HISTORIES_AT_ONCE]
        saving = [action for each in batch for action in store.save_history(club_id, each)]
        ctx.table.commit(store.nothing_changed(changes), *saving)
