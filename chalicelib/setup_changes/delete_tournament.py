"""Deleting a tournament that nobody has entered. Any other can only be canceled."""

from itertools import chain

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import MOST_ACTIONS
from chalicelib.payments.store import has_payments
from chalicelib.registrations.store import list_entries, list_unlisted
from chalicelib.results.store import book_of
from chalicelib.seasons.editing.follow_changes import unlink_everywhere
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament

# What can be stored for a tournament with no players. Uploads expire by themselves.
_ITS_PARTITIONS = [
    *("TOURNAMENT", "PROMOS-OF", "PRIZES-OF", "RATINGS-OF", "TEAM-NAMES-OF", "SCORERS-OF"),
    *("RESULTS-OF", "PAIRINGS-OF", "REPORTS-OF", "DESK-OF", "ACTIVITY-OF", "CANCELLATION-OF"),
    *("SUBSCRIBERS-OF", "ANNOUNCEMENTS-OF", "MAIL-HOLD-OF", "NOTICE-OF", "HALL-OF", "PULSE-OF"),
]
_MOST_SECTIONS = MOST_ACTIONS - 2  # each one's seats are checked in the same transaction


def delete_tournament(ctx: Context, tournament_id: str) -> Tournament:
    tournament = _delete(ctx, tournament_id)
    # Nothing leads to these any more, so no harm is done if this is cut short.
    left = [key for kind in _ITS_PARTITIONS for key in ctx.table.keys(f"{kind}#{tournament.id}")]
    ctx.table.delete_many(left)
    return tournament


@rereading
def _delete(ctx: Context, tournament_id: str) -> Tournament:
    tournament = directed(ctx, tournament_id)
    if refusal := why_it_cannot_go(ctx, tournament):
        raise refusal
    unlink_everywhere(ctx, tournament)
    ctx.table.commit(*store.remove_tournament(tournament))
    return tournament


def why_it_cannot_go(ctx: Context, tournament: Tournament) -> Conflict | None:
    table = ctx.table
    entries = chain(list_entries(table, tournament.id), list_unlisted(table, tournament.id))
    if any(entries) or has_payments(table, tournament.id):
        return Conflict("has_players", "Someone has entered, so it can only be canceled.")
    book = book_of(table, tournament)
    if tournament.completed or any(book.results(e.id).table.players for e in tournament.sections):
        return Conflict("has_results", "It has results, so it can only be canceled.")
    if tournament.series_id:
        return Conflict("in_series", "It is one of a series. Skip its date, under Copy or repeat.")
    if len(tournament.sections) > _MOST_SECTIONS:
        return Conflict("limit_reached", f"First bring it down to {_MOST_SECTIONS} sections.")
    return None
