"""Where a series stands today."""

from datetime import date, timedelta

from chalicelib.gateways.context import Context
from chalicelib.series import store
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import find_tournaments

PUT_OFF = timedelta(weeks=8)  # how far from its planned day a moved date is looked for


def today_at(ctx: Context, tournament: Tournament) -> date:
    return ctx.now().astimezone(tournament.zone).date()


def next_in_series(ctx: Context, tournament: Tournament) -> Tournament | None:
    """The next one that takes entries."""
    known = store.occurrences_of(ctx.table, tournament.series_id) if tournament.series_id else {}
    after = max(tournament.starts_on, today_at(ctx, tournament) - timedelta(days=1))
    ids = [e.tournament_id for e in known.values() if e.tournament_id and e.on > after - PUT_OFF]
    later = [each for each in find_tournaments(ctx.table, ids) if each.starts_on > after]
    taking_entries = (each for each in later if each.takes_entries_at(ctx.now()))
    return min(taking_entries, key=lambda each: each.starts_on, default=None)
