"""How every change to a season ends."""

from collections.abc import Sequence
from contextlib import suppress

from chalicelib.core.errors import Busy, NotFound
from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.history.deeds import Deed
from chalicelib.outbox.post import post_job
from chalicelib.seasons import store
from chalicelib.seasons.board.catch_up import catch_up
from chalicelib.seasons.models import BonusChange, SeasonActivity, SeasonChanged
from chalicelib.seasons.store import Head

# What takes about a second. More is left to the job.
_QUICK_RESULTS = 30_000
_QUICK_READINGS = 3
_CHANGES_PER_ITEM = 500


def commit_change(ctx: Context, head: Head, *actions: Action) -> None:
    """Fails if the season has had another change since `head` was read. The job that goes with
    it brings the leaderboard up to date, unless that is quick enough to have been done here."""
    season_id, contents = head.season.id, head.contents
    ctx.table.commit(
        *actions,
        store.save_contents(contents.revised()),
        post_job(ctx, SeasonChanged(season_id=season_id)),
    )
    if sum(contents.events.values()) <= _QUICK_RESULTS and len(contents.unread) <= _QUICK_READINGS:
        with suppress(Busy, NotFound):
            catch_up(ctx, season_id)


def save_settings(
    ctx: Context, head: Head, what: Deed, *actions: Action, **changes: object
) -> Head:
    head = head._replace(season=head.season.revised(**changes))
    commit_change(ctx, head, store.save_season(head.season), *noting(ctx, head, what), *actions)
    return head


def to_be_read(head: Head, tournament_ids: Sequence[str]) -> Head:
    """With these tournaments linked, and their results to be read again."""
    contents = head.contents
    events = dict.fromkeys(tournament_ids, 0) | contents.events
    unread = list(dict.fromkeys([*contents.unread, *tournament_ids]))
    return head._replace(contents=contents.but(events=events, unread=unread))


def noting(
    ctx: Context, head: Head, what: Deed, bonuses: Sequence[BonusChange] = ()
) -> list[Action]:
    actor = ctx.require_actor()
    activities = (
        SeasonActivity(
            id=new_id(),
            deed=what,
            bonuses=list(bonuses[start : start + _CHANGES_PER_ITEM]),
            by=actor.label,
            by_account_id=actor.id,
            at=ctx.now(),
        )
        for start in range(0, len(bonuses) or 1, _CHANGES_PER_ITEM)
    )
    return [store.save_activity(head.season.id, each) for each in activities]
