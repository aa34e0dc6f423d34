"""Brings a season's stored leaderboard up to date. Safe to run at any time, and several at once."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.players.duplicates import has_duplicates
from chalicelib.players.recognise import players_now
from chalicelib.seasons import store
from chalicelib.seasons.board.build_leaderboard import work_out
from chalicelib.seasons.board.read_event import read_event
from chalicelib.seasons.book import SeasonBook
from chalicelib.seasons.leaderboard import Leaderboard
from chalicelib.seasons.models import SeasonChanged
from chalicelib.seasons.people import members_of
from chalicelib.seasons.store import Head

_STEPS_PER_JOB = 10


def catch_up(ctx: Context, season_id: str) -> None:
    if not any(_step(ctx, season_id) for _ in range(_STEPS_PER_JOB)):
        ctx.table.commit(post_job(ctx, SeasonChanged(season_id=season_id)))


@rereading
def _step(ctx: Context, season_id: str) -> bool:
    """Whether the leaderboard is now current."""
    head, stored = store.get_with_leaderboard(ctx.table, season_id)
    if head.contents.unread:
        _read_next(ctx, head)
        return False
    if stored.worked_out_from != head.contents.version:
        fresh = leaderboard_from(ctx, store.get_book(ctx.table, head.season)).but(
            worked_out_from=head.contents.version, version=stored.version + 1, parts=stored.parts
        )
        ctx.table.commit(*store.save_leaderboard(head, fresh))
    return True


def _read_next(ctx: Context, head: Head) -> None:
    season, contents = head
    tournament_id, *rest = contents.unread
    event = read_event(ctx, season, store.get_event(ctx.table, season.id, tournament_id))
    events = contents.events | {tournament_id: sum(len(each.finishes) for each in event.sections)}
    ctx.table.commit(
        *store.save_event(season.id, event.revised()),
        store.save_contents(contents.revised(events=events, unread=rest)),
    )


def leaderboard_from(ctx: Context, book: SeasonBook) -> Leaderboard:
    players = players_now(ctx, book.season.club_id, book.player_ids)
    names = {player_id: player.name for player_id, player in players.items()}
    board = work_out(book, names, members_of(ctx, book) if book.season.members_only else ())
    listed = {each.id: each for each in players.values() if each.is_listed}
    return board.but(has_lookalikes=has_duplicates(listed.values()))
