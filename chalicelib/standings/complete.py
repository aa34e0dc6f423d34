"""Completing a tournament freezes its standings. Reopening lets them follow results again."""

from collections.abc import Iterator

from chalicelib.core.errors import Conflict
from chalicelib.core.words import counted
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.results import OfResults
from chalicelib.outbox.post import post_job
from chalicelib.results import store
from chalicelib.results.history import recording
from chalicelib.results.models import TournamentCompleted, TournamentReopened
from chalicelib.results.section_players import newcomers, registered
from chalicelib.results.section_results import SectionInPlay, sections_in_play
from chalicelib.results.slots import entries_by_id
from chalicelib.standings.commands import Reopening
from chalicelib.standings.current import live_standings
from chalicelib.standings.store import find_final, remove_final, save_final
from chalicelib.standings.tables import Standings
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.admission import StillADraft
from chalicelib.tournaments.store import save_tournament


@rereading
def complete(ctx: Context, tournament_id: str) -> None:
    tournament = directed(ctx, tournament_id)
    if tournament.draft:
        raise StillADraft
    book = store.book_of(ctx.table, tournament)
    if book.progress.completed_at:
        return
    standings = live_standings(tournament, book, entries_by_id(ctx, tournament.id), final=True)
    _refuse_unless_final(standings)
    final = standings.revised(completed_at=ctx.now())
    ctx.table.commit(
        *save_final(final),
        save_tournament(tournament.revised(completed=True)),
        *recording(ctx, book.progress, OfResults.COMPLETED(), completed_at=final.completed_at),
        post_job(ctx, TournamentCompleted(tournament_id=tournament.id)),
    )


def list_unfinished(ctx: Context, tournament_id: str) -> list[str]:
    """What completing now would leave out. None of it stops a director who means to."""
    return [said for each in sections_in_play(ctx, tournament_id) for said in _unfinished(each)]


def _unfinished(in_play: SectionInPlay) -> Iterator[str]:
    name, table = in_play.section.name, in_play.results.table
    if missing := len(list(newcomers(in_play, registered(in_play)))):
        yield f"{name} has no results for {counted(missing, 'registered player')}."
    planned = 0 if table.round_robin else in_play.rounds or 0
    if 0 < table.rounds_paired < planned:
        yield f"{name} has played {table.rounds_paired} of {counted(planned, 'round')}."
    if table.rounds_paired and table.without_advance_byes() != table:
        yield f"In {name}, byes for rounds that were never played will not count."


def _refuse_unless_final(standings: Standings) -> None:
    if not any(
        p.games or p.points or s.ranks_are_stated for s in standings.sections for p in s.players
    ):
        raise Conflict("no_results", "There are no results yet. Import or type them first.")
    for section in standings.sections:
        if section.stale:
            raise Conflict("ranks_stale", f"Recalculate the standings of {section.name} first.")
        if waiting := [n for p in section.players for n, g in p.games.items() if g.is_pending]:
            raise Conflict(
                "games_pending",
                f"{section.name} has a game with no result in round {min(waiting)}.",
            )


@rereading
def reopen(ctx: Context, tournament_id: str, command: Reopening) -> None:
    tournament = directed(ctx, tournament_id)
    progress = store.get_progress(ctx.table, tournament.id)
    if final := find_final(ctx.table, tournament.id):
        what = OfResults.REOPENED(private=command.reason)
        ctx.table.commit(
            *remove_final(final),
            save_tournament(tournament.revised(completed=False)),
            *recording(ctx, progress, what, completed_at=None),
            post_job(ctx, TournamentReopened(tournament_id=tournament.id)),
        )
