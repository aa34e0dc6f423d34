"""For the public page, which should import none of the rest."""

from chalicelib.gateways.context import Context
from chalicelib.reports import store
from chalicelib.reports.models import Filing
from chalicelib.tournaments.models import Tournament


def official_crosstables(ctx: Context, tournament: Tournament) -> list[Filing]:
    """It reads nothing for a tournament that is not rated."""
    return store.filings_of(ctx.table, [tournament])
