"""How seasons follow what happens to tournaments, players and members. All are safe to repeat."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from chalicelib.clubs.models import MembersChanged
from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import MOST_ACTIONS
from chalicelib.players.jobs import (
    EntryReassigned,
    MergeUndone,
    PlayerErased,
    PlayerRenamed,
    PlayersMerged,
)
from chalicelib.players.recognise import players_now
from chalicelib.registrations.jobs import EntriesEdited
from chalicelib.results.models import TournamentCompleted, TournamentReopened
from chalicelib.seasons import store
from chalicelib.seasons.board.catch_up import catch_up
from chalicelib.seasons.board.player_results import keep_results
from chalicelib.seasons.book import SeasonBook
from chalicelib.seasons.club_index import season_ids_of_club
from chalicelib.seasons.editing.link_events import take_out
from chalicelib.seasons.editing.save_change import commit_change, to_be_read
from chalicelib.seasons.models import MEMBERS, ByHand, SeasonChanged
from chalicelib.seasons.people import members_of
from chalicelib.seasons.points.dropped_results import MOST_EVENTS
from chalicelib.seasons.store import Head
from chalicelib.tournaments.models import Tournament, TournamentCopied, TournamentRenamed
from chalicelib.tournaments.store import find_tournaments, get_tournament
from chalicelib.treasury.models import CarryOnCancelling


def follow_season(ctx: Context, job: SeasonChanged) -> None:
    if store.find_season(ctx.table, job.season_id):
        catch_up(ctx, job.season_id)
        with suppress(NotFound):  # it has just been removed
            keep_results(ctx, job.season_id)
        return
    remains = store.remove_remains(ctx.table, job.season_id)
    while batch := list(islice(remains, MOST_ACTIONS)):
        ctx.table.commit(*batch)


def follow_results(
    ctx: Context,
    job: TournamentCompleted | TournamentReopened | TournamentRenamed | CarryOnCancelling,
) -> None:
    def read(head: Head) -> None:
        if job.tournament_id in head.contents.events and not head.season.closed:
            commit_change(ctx, to_be_read(head, [job.tournament_id]))

    for tournament in find_tournaments(ctx.table, [job.tournament_id]):  # unless it was deleted
        _in_each_season(ctx, tournament.club_id, read)


def follow_entries(ctx: Context, job: EntriesEdited) -> None:
    """A corrected birth date may move a player into a category."""

    def read(head: Head) -> None:
        if head.contents.events.get(job.tournament_id) and not head.season.closed:
            commit_change(ctx, to_be_read(head, [job.tournament_id]))

    _in_each_season(ctx, get_tournament(ctx.table, job.tournament_id).club_id, read)


def follow_copy(ctx: Context, job: TournamentCopied) -> None:
    """A series' new date joins the seasons that follow the series. Any other copy joins those
    of its original. Either must fall within the season's dates."""
    if not (found := find_tournaments(ctx.table, [job.to_id])):
        return  # it has been deleted
    [copy] = found

    def link(head: Head) -> None:
        season, events = head.season, head.contents.events
        belongs = copy.series_id in season.series_ids if copy.series_id else job.from_id in events
        has_room = not season.closed and len(events) < MOST_EVENTS
        if belongs and has_room and season.spans(copy.starts_on):
            commit_change(ctx, to_be_read(head, [copy.id]))

    _in_each_season(ctx, copy.club_id, link)


def unlink_everywhere(ctx: Context, tournament: Tournament) -> None:
    """Before it is deleted. The caller has authorised that."""

    def unlink(head: Head) -> None:
        if tournament.id in head.contents.events:
            take_out(ctx, head, tournament.id)

    _in_each_season(ctx, tournament.club_id, unlink)


def follow_members(ctx: Context, job: MembersChanged) -> None:
    def rank_again(head: Head) -> None:
        if head.season.members_only and not head.season.closed:
            commit_change(ctx, head)

    _in_each_season(ctx, job.club_id, rank_again)


def follow_merge(ctx: Context, job: PlayersMerged | MergeUndone) -> None:
    """Merges and their undoing may be heard of in any order, so this asks who each is by now."""
    duplicate_ids = job.duplicate_ids if isinstance(job, MergeUndone) else [job.duplicate_id]

    def merge(book: SeasonBook) -> ByHand:
        by_hand = book.by_hand
        for duplicate_id, player in players_now(ctx, job.club_id, duplicate_ids).items():
            by_hand = by_hand.following(duplicate_id, player.id)
        return by_hand

    _follow_player(ctx, job, merge)


def follow_erasure(ctx: Context, job: PlayerErased) -> None:
    """They are picked for the lists that their details had put them on, so no prize moves."""

    def erase(book: SeasonBook) -> ByHand:
        is_member = book.season.members_only and job.player_id in members_of(ctx, book)
        list_ids = book.categories.get(job.player_id, []) + ([MEMBERS] if is_member else [])
        return book.by_hand.picking(job.player_id, list_ids).without_comments_on(job.player_id)

    _follow_player(ctx, job, erase)


def follow_reassignment(ctx: Context, job: EntryReassigned | PlayerRenamed) -> None:
    _follow_player(ctx, job, lambda book: book.by_hand)


def _follow_player(
    ctx: Context,
    job: PlayersMerged | MergeUndone | PlayerErased | PlayerRenamed | EntryReassigned,
    change: Callable[[SeasonBook], ByHand],
) -> None:
    """Closed seasons follow too."""
    entered = {appearance.tournament_id for appearance in job.appearances}

    def update(head: Head) -> None:
        by_hand = change(store.get_book(ctx.table, head.season)).revised()
        head = to_be_read(head, sorted(entered & head.contents.events.keys()))
        commit_change(ctx, head, *store.save_by_hand(head.season.id, by_hand))

    _in_each_season(ctx, job.club_id, update)


def _in_each_season(ctx: Context, club_id: str, change: Callable[[Head], None]) -> None:
    @rereading
    def attempt(ctx: Context, season_id: str) -> None:
        change(store.get_head(ctx.table, season_id))

    for season_id in season_ids_of_club(ctx.table, club_id):
        with suppress(NotFound):  # it has just been removed
            attempt(ctx, season_id)
