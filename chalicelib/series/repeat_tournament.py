"""Repeating a tournament. Each date is made five weeks ahead, and only once."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import dropwhile, islice, takewhile

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.series import store
from chalicelib.series.commands import Repeat, SkipDate
from chalicelib.series.copy_tournament import copying
from chalicelib.series.models import Occurrence, Series
from chalicelib.series.views import SeriesDate, SeriesView
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import (
    find_tournaments,
    get_tournament,
    get_with_seats,
    save_tournament,
)

MADE_AHEAD = timedelta(weeks=5)
DATES_SHOWN = 12


def repeat(ctx: Context, tournament_id: str, command: Repeat) -> SeriesView:
    """Starts a series, or changes the one that the tournament is in from now on."""
    make_ahead(ctx, _start_or_change(ctx, tournament_id, command).id)
    return show_series(ctx, tournament_id)


@rereading
def _start_or_change(ctx: Context, tournament_id: str, command: Repeat) -> Series:
    tournament = directed(ctx, tournament_id)
    if command.until and command.until <= tournament.starts_on and not tournament.series_id:
        raise Invalid.at("until", "before_start", "The last date must come after the first.")
    if tournament.series_id:
        series = _series_of(ctx, tournament).revised(stopped=False, **command.pick(Repeat))
        ctx.table.commit(store.save_series(series))
        return series
    series = Series(id=tournament.id, first_on=tournament.starts_on, **command.pick(Repeat))
    ctx.table.commit(
        store.save_series(series), save_tournament(tournament.revised(series_id=series.id))
    )
    return series


@rereading
def stop_series(ctx: Context, tournament_id: str) -> None:
    """Those already made stay."""
    series = _series_of(ctx, directed(ctx, tournament_id))
    ctx.table.commit(store.save_series(series.revised(stopped=True)))


def show_series(ctx: Context, tournament_id: str) -> SeriesView:
    tournament = directed(ctx, tournament_id)
    series = _series_of(ctx, tournament)
    known = store.occurrences_of(ctx.table, series.id)
    planned = [] if series.stopped else islice(_coming(ctx, series, tournament), DATES_SHOWN)
    days = {*planned, *(day for day in known if day >= _today(ctx, tournament))}
    made = {day: known[day].tournament_id if day in known else None for day in sorted(days)}
    cancelled = {
        e.id for e in find_tournaments(ctx.table, filter(None, made.values())) if e.cancelled
    }
    coming = [
        SeriesDate(
            on=day,
            tournament_id=made_id,
            skipped=day in known and not made_id,
            cancelled=made_id in cancelled,
        )
        for day, made_id in made.items()
    ]
    return SeriesView.showing(series, coming=coming)


def skip_date(ctx: Context, tournament_id: str, command: SkipDate) -> SeriesView:
    make_ahead(ctx, _skip_or_restore(ctx, tournament_id, command).id)
    return show_series(ctx, tournament_id)


@rereading
def _skip_or_restore(ctx: Context, tournament_id: str, command: SkipDate) -> Series:
    series = _series_of(ctx, directed(ctx, tournament_id))
    known = store.occurrences_of(ctx.table, series.id).get(command.on)
    if not known and command.on not in takewhile(command.on.__ge__, series.dates()):
        raise Invalid.at("on", "not_in_series", "The series does not fall on that date.")
    if command.skipped and not known:
        ctx.table.commit(store.save_occurrence(Occurrence(series_id=series.id, on=command.on)))
    elif command.skipped and known and known.tournament_id:
        skipped = store.save_occurrence(known.revised(tournament_id=None))
        ctx.table.commit(skipped, _calling_off(ctx, known.tournament_id))
    elif not command.skipped and known and not known.tournament_id:
        ctx.table.commit(store.remove_occurrence(known))
    return series


def _calling_off(ctx: Context, tournament_id: str) -> Action:
    tournament, seats = get_with_seats(ctx.table, tournament_id)
    if any(each.taken or each.waiting for each in seats.values()):
        raise Conflict("has_players", "That date already has players. Withdraw them first.")
    return save_tournament(tournament.revised(cancelled=True, private=True))


def make_all_ahead(ctx: Context) -> None:
    for series in store.running_series(ctx.table):
        make_ahead(ctx, series.id)


@rereading
def make_ahead(ctx: Context, series_id: str) -> None:
    template = get_tournament(ctx.table, series_id)
    series = _series_of(ctx, template)
    known = store.occurrences_of(ctx.table, series.id)
    horizon = _today(ctx, template) + MADE_AHEAD
    for day in takewhile(horizon.__ge__, _coming(ctx, series, template)):
        if day not in known and not series.stopped:
            copy, actions = copying(ctx, template.id, day)
            made = Occurrence(series_id=series.id, on=day, tournament_id=copy.id)
            ctx.table.commit(*actions, store.save_occurrence(made))


def next_in_series(ctx: Context, tournament: Tournament) -> Tournament | None:
    """The next one that takes entries."""
    known = store.occurrences_of(ctx.table, tournament.series_id) if tournament.series_id else {}
    after = max(tournament.starts_on, _today(ctx, tournament) - timedelta(days=1))
    ids = [each.tournament_id for each in known.values() if each.tournament_id and each.on > after]
    later = find_tournaments(ctx.table, ids)
    return next((each for each in later if each.takes_entries_at(ctx.now())), None)


def _series_of(ctx: Context, tournament: Tournament) -> Series:
    if tournament.series_id and (series := store.find_series(ctx.table, tournament.series_id)):
        return series
    raise NotFound("series")


def _today(ctx: Context, tournament: Tournament) -> date:
    return ctx.now().astimezone(tournament.zone).date()


def _coming(ctx: Context, series: Series, tournament: Tournament) -> Iterator[date]:
    return dropwhile(_today(ctx, tournament).__gt__, series.dates())
