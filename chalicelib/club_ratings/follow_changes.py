"""How ratings follow what happens to tournaments and players. All are safe to repeat."""

from collections.abc import Iterable

from chalicelib.club_ratings import store
from chalicelib.club_ratings.catch_up import catch_up, commit_change
from chalicelib.club_ratings.models import ClubRatingsChanged, RatingOverride
from chalicelib.club_ratings.seeding import seed_coming_tournaments
from chalicelib.clubs.manage import show_club
from chalicelib.gateways.context import Context, rereading
from chalicelib.players.jobs import (
    EntryReassigned,
    MergeUndone,
    PlayerErased,
    PlayerRenamed,
    PlayersMerged,
)
from chalicelib.players.store import get_player
from chalicelib.results.models import TournamentCompleted, TournamentReopened
from chalicelib.tournaments.models import TournamentRenamed
from chalicelib.tournaments.store import find_tournaments
from chalicelib.treasury.models import CarryOnCancelling


def follow_ratings(ctx: Context, job: ClubRatingsChanged) -> None:
    if catch_up(ctx, job.club_id):
        seed_coming_tournaments(ctx, job.club_id)


def follow_results(
    ctx: Context,
    job: TournamentCompleted | TournamentReopened | TournamentRenamed | CarryOnCancelling,
) -> None:
    for tournament in find_tournaments(ctx.table, [job.tournament_id]):  # unless it was deleted
        _rate_again(ctx, tournament.club_id, [tournament.id])


def follow_entries(ctx: Context, job: PlayersMerged | MergeUndone | EntryReassigned) -> None:
    _rate_again(ctx, job.club_id, [each.tournament_id for each in job.appearances])


def follow_name(ctx: Context, job: PlayerRenamed | PlayerErased) -> None:
    _rate_again(ctx, job.club_id)


@rereading
def erase_reasons(ctx: Context, job: PlayerErased) -> None:
    """Even while the rating is switched off."""
    theirs = get_player(ctx.table, job.club_id, job.player_id).all_ids
    for override in store.list_recorded(ctx.table, job.club_id, RatingOverride):
        if override.player_id in theirs and override.reason:
            ctx.table.commit(store.save_recorded(job.club_id, override.revised(reason=None)))


@rereading
def _rate_again(ctx: Context, club_id: str, tournament_ids: Iterable[str] = ()) -> None:
    """Switching the rating on reads every tournament, so nothing is missed while it is off."""
    if show_club(ctx, club_id).rating.enabled:
        commit_change(ctx, store.get_changes(ctx.table, club_id), unread=tournament_ids)
