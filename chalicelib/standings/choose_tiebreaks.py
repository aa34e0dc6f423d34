"""Choosing how a tournament is ranked."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.history.results import OfResults
from chalicelib.results import store
from chalicelib.results.history import recording
from chalicelib.results.models import Scoring
from chalicelib.results.section_results import refuse_if_completed, saving, section_in_play
from chalicelib.standings.commands import ScoringChanges
from chalicelib.tournaments.access import directed


def show_scoring(ctx: Context, tournament_id: str) -> Scoring:
    return store.book_of(ctx.table, directed(ctx, tournament_id)).scoring


@rereading
def edit_scoring(ctx: Context, tournament_id: str, command: ScoringChanges) -> Scoring:
    tournament = directed(ctx, tournament_id)
    book = store.book_of(ctx.table, tournament)
    refuse_if_completed(book.progress)
    book.scoring.check_version(command.version)
    scoring = book.scoring.revised(**command.changed())
    ctx.table.commit(
        store.save_scoring(tournament.id, scoring),
        *recording(ctx, book.progress, OfResults.CHANGED_SCORING()),
    )
    return scoring


@rereading
def recalculate(ctx: Context, tournament_id: str, section_id: str) -> None:
    """Gives up the stated ranks for ones that follow the results."""
    in_play = section_in_play(ctx, tournament_id, section_id)
    if in_play.results.ranks_stated_for:
        results = in_play.results.but(ranks_stated_for=None)
        ctx.table.commit(*saving(ctx, in_play, results, OfResults.RECALCULATED()))
