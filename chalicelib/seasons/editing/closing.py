"""Closing a season freezes its leaderboard. Reopening lets it follow results again."""

from collections.abc import Iterator

from chalicelib.core.clock import say_date
from chalicelib.core.errors import Conflict
from chalicelib.core.words import counted
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.seasons import OfSeason
from chalicelib.prizes.awarding.wording import say_all
from chalicelib.results.store import completed_among
from chalicelib.seasons import store
from chalicelib.seasons.access import administered
from chalicelib.seasons.book import SeasonBook
from chalicelib.seasons.editing.link_events import list_events
from chalicelib.seasons.editing.save_change import commit_change, save_settings, to_be_read
from chalicelib.seasons.leaderboard import CountedEvent
from chalicelib.seasons.models import MEMBERS_AT_CLOSE, Season
from chalicelib.seasons.people import members_of
from chalicelib.seasons.views import EventState, SeasonEventView
from chalicelib.tournaments.store import find_tournaments


@rereading
def list_unfinished(ctx: Context, season_id: str) -> list[str]:
    """What closing now would leave out or leave wrong. None of it stops an admin who means to."""
    season = administered(ctx, season_id).season
    return [] if season.closed else list(_unfinished(ctx, season))


def _unfinished(ctx: Context, season: Season) -> Iterator[str]:
    _, board = store.get_with_leaderboard(ctx.table, season.id)
    events = list_events(ctx, season.id)
    if waiting := [each for each in events if each.state is EventState.NOT_COMPLETED]:
        yield f"Not completed, and so left out: {_say_events(waiting)}."
    if board.outdated and season.decided_edition < season.scoring.edition:
        yield f"Not recomputed since the rules changed: {_say_events(board.outdated)}."
    if outside := [each for each in board.events if not season.spans(each.held_on)]:
        yield f"Counted, though outside the season’s dates: {_say_events(outside)}."
    if unscored := [each for each in board.events if each.lacks_scores]:
        yield f"Places with no score add no base points in: {_say_events(unscored)}."
    bonuses = store.get_by_hand(ctx.table, season.id).outside
    if stray := sum(not season.spans(bonus.awarded_on) for bonus in bonuses):
        yield f"Counted, though outside the season’s dates: {counted(stray, 'bonus', 'bonuses')}."


def _say_events(events: list[CountedEvent] | list[SeasonEventView]) -> str:
    return say_all([f"{each.name} ({say_date(each.held_on)})" for each in events])


@rereading
def close_season(ctx: Context, season_id: str) -> Season:
    head = administered(ctx, season_id)
    if head.season.closed:
        return head.season
    book = store.get_book(ctx.table, head.season)
    if not head.contents.unread and (behind := _not_yet_heard_of(ctx, book)):
        commit_change(ctx, to_be_read(head, behind))
        head = administered(ctx, season_id)
        book = store.get_book(ctx.table, head.season)
    if head.contents.unread:
        raise Conflict("season_updating", "Results are still being read. Try again in a moment.")
    picks = book.by_hand.picks | {MEMBERS_AT_CLOSE: sorted(members_of(ctx, book))}
    freezing = store.save_by_hand(season_id, book.by_hand.revised(picks=picks))
    return save_settings(ctx, head, OfSeason.CLOSED_SEASON(), *freezing, closed=True).season


def _not_yet_heard_of(ctx: Context, book: SeasonBook) -> list[str]:
    """The last night may have been completed, corrected or cancelled a moment ago, with its job
    still in the queue."""
    linked = find_tournaments(ctx.table, [event.tournament_id for event in book.events])
    completed = completed_among(ctx.table, [each.id for each in linked if not each.cancelled])
    behind = (
        each for each in book.events if each.completed_at != completed.get(each.tournament_id)
    )
    return sorted(each.tournament_id for each in behind)


@rereading
def reopen_season(ctx: Context, season_id: str) -> Season:
    """It takes in whatever has happened to its tournaments meanwhile."""
    head = administered(ctx, season_id)
    if not head.season.closed:
        return head.season
    head = to_be_read(head, list(head.contents.events))
    return save_settings(ctx, head, OfSeason.REOPENED_SEASON(), closed=False).season
