"""What someone who enters now has missed."""

from chalicelib.gateways.context import Context
from chalicelib.results.store import book_of
from chalicelib.tournaments.models import Tournament


def rounds_missed(ctx: Context, tournament: Tournament) -> int:
    """Those that every section under way has published. It authorises nobody."""
    book = book_of(ctx.table, tournament)
    paired = ((each, book.results(each.id).table.rounds_paired) for each in tournament.sections)
    return min((section.announced(rounds) for section, rounds in paired if rounds), default=0)
