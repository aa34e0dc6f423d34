"""Making a series' tournaments. Each date is made five weeks ahead, and only once."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import dropwhile, takewhile

from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.series import store
from chalicelib.series.calling_off import restoring
from chalicelib.series.copy_tournament import copying
from chalicelib.series.models import Occurrence, Series
from chalicelib.series.next_date import today_at
from chalicelib.series.setup import Setup, read_setup
from chalicelib.tournaments.models import Tournament

MADE_AHEAD = timedelta(weeks=5)


def make_all_ahead(ctx: Context) -> None:
    for series in store.running_series(ctx.table):
        make_ahead(ctx, series.id)


@rereading
def make_ahead(ctx: Context, series_id: str) -> None:
    pattern = pattern_of(ctx, series_id)
    series = series_of(ctx, pattern.tournament)
    known = store.occurrences_of(ctx.table, series.id)
    horizon = today_at(ctx, pattern.tournament) + MADE_AHEAD
    for day in takewhile(horizon.__ge__, planned_dates(ctx, series, pattern.tournament)):
        if day not in known:
            make_date(ctx, series, pattern, day)
        elif known[day].dropped:
            ctx.table.commit(*restoring(ctx, known[day]))


def make_date(ctx: Context, series: Series, pattern: Setup, day: date) -> None:
    copy, actions = copying(ctx, pattern, day)
    made = Occurrence(series_id=series.id, on=day, tournament_id=copy.id)
    ctx.table.commit(*actions, store.save_occurrence(made), store.series_unchanged(series))


def pattern_of(ctx: Context, series_id: str) -> Setup:
    """What new dates are made from. It starts as the first tournament, and is kept apart from it,
    so that one night's changes stay with that night."""
    if pattern := store.find_pattern(ctx.table, series_id):
        return pattern
    pattern = read_setup(ctx.table, series_id)[0]
    with suppress(Stale):  # another request has just kept the same
        ctx.table.commit(store.save_pattern(series_id, pattern))
    return pattern


def series_of(ctx: Context, tournament: Tournament) -> Series:
    if tournament.series_id and (series := store.find_series(ctx.table, tournament.series_id)):
        return series
    raise NotFound("series")


def planned_dates(ctx: Context, series: Series, tournament: Tournament) -> Iterator[date]:
    """From today on."""
    return dropwhile(today_at(ctx, tournament).__gt__, () if series.stopped else series.dates())


def planned_day_of(tournament: Tournament, known: dict[date, Occurrence]) -> date:
    """Its place in its series, which stays when that date alone is moved."""
    days = (day for day, each in known.items() if each.made_id == tournament.id)
    return next(days, min([tournament.starts_on, *(day - timedelta(days=1) for day in known)]))
