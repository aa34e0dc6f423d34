"""The dates of a series that come before one of them."""

from chalicelib.gateways.context import Context
from chalicelib.series import store
from chalicelib.series.make_dates import planned_day_of
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import find_tournaments

_MOST_READ = 12  # however old the series is


def dates_before(ctx: Context, tournament: Tournament) -> list[Tournament]:
    """The last few that were not canceled, latest first. The caller authorizes."""
    if not tournament.series_id:
        return []
    known = store.occurrences_of(ctx.table, tournament.series_id)
    here = planned_day_of(tournament, known)
    made = (known[day].tournament_id for day in sorted(known) if day < here)
    ids = [tournament.series_id, *filter(None, made)][-_MOST_READ:]
    earlier = (
        each
        for each in find_tournaments(ctx.table, ids)
        if each.id != tournament.id and each.starts_on <= tournament.starts_on
        if not each.cancelled
    )
    return sorted(earlier, key=lambda each: each.starts_on, reverse=True)
