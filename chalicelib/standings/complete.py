"""Completing a tournament freezes its standings. Reopening lets them follow results again."""

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.results import OfResults
from chalicelib.outbox.post import post_job
from chalicelib.results import store
from chalicelib.results.history import recording
from chalicelib.results.models import TournamentCompleted, TournamentReopened
from chalicelib.results.slots import entries_by_id
from chalicelib.standings.commands import Reopening
from chalicelib.standings.current import live_standings
from chalicelib.standings.store import find_final, remove_final, save_final
from chalicelib.standings.tables import Standings
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.store import save_tournament


@rereading
def complete(ctx: Context, tournament_id: str) -> None:
    tournament = directed(ctx, tournament_id)
    book = store.get_book(ctx.table, tournament.id)
    if book.progress.completed_at:
        return
    standings = live_standings(tournament, book, entries_by_id(ctx, tournament.id))
    _refuse_unless_final(standings)
    final = standings.revised(completed_at=ctx.now())
    ctx.table.commit(
        *save_final(final),
        save_tournament(tournament.revised(completed=True)),
        *recording(ctx, book.progress, OfResults.COMPLETED(), completed_at=final.completed_at),
        post_job(ctx, TournamentCompleted(tournament_id=tournament.id)),
    )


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
