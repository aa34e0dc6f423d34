"""Repeating a tournament: how often, until when, and which dates are skipped."""

from collections.abc import Iterator
from datetime import date
from itertools import islice

from chalicelib.core.clock import say_date
from chalicelib.core.errors import Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.series import store
from chalicelib.series.calling_off import calling_off, restoring, why_it_stays
from chalicelib.series.commands import OpenDate, Repeat, SkipDate
from chalicelib.series.make_dates import (
    make_ahead,
    make_date,
    pattern_of,
    planned_dates,
    planned_day_of,
    series_of,
)
from chalicelib.series.models import Occurrence, Series
from chalicelib.series.next_date import PUT_OFF, today_at
from chalicelib.series.views import SeriesDate, SeriesView
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import find_tournaments, get_tournament, save_tournament

DATES_SHOWN = 12
_STAYS = "is no longer one of the series’ dates, but it stays because it has players or payments."


def repeat(ctx: Context, tournament_id: str, command: Repeat) -> SeriesView:
    """Starts a series, or changes the one that the tournament is in from this date on."""
    make_ahead(ctx, _start_or_change(ctx, tournament_id, command).id)
    return show_series(ctx, tournament_id)


def preview_repeat(ctx: Context, tournament_id: str, command: Repeat) -> list[str]:
    """What would become of the dates that are already open."""
    tournament = directed(ctx, tournament_id)
    return [
        f"{say_date(each.on)} "
        + (_STAYS if why_it_stays(ctx, str(each.tournament_id)) else "is called off.")
        for each in _left_over(ctx, tournament, _wanted(ctx, tournament, command))
    ]


@rereading
def _start_or_change(ctx: Context, tournament_id: str, command: Repeat) -> Series:
    tournament = directed(ctx, tournament_id)
    series = _wanted(ctx, tournament, command)
    joining = [] if tournament.series_id else [tournament.revised(series_id=series.id)]
    ctx.table.commit(store.save_series(series), *map(save_tournament, joining))
    for each in store.occurrences_of(ctx.table, series.id).values():
        if each.note == f"This {_STAYS}" and not series.rules_out(each.on):
            ctx.table.commit(store.save_occurrence(each.revised(note=None)))
    for each in _left_over(ctx, tournament, series):
        if why_it_stays(ctx, str(each.tournament_id)):
            ctx.table.commit(store.save_occurrence(each.revised(note=f"This {_STAYS}")))
        else:
            ctx.table.commit(*calling_off(ctx, each, dropped=True))
    return series


def _wanted(ctx: Context, tournament: Tournament, command: Repeat) -> Series:
    if not tournament.series_id:
        if command.until and command.until <= tournament.starts_on:
            raise Invalid.at("until", "before_start", "The last date must come after the first.")
        return Series(id=tournament.id, first_on=tournament.starts_on, **command.pick(Repeat))
    before = series_of(ctx, tournament)
    series = before.revised(stopped=False, **command.pick(Repeat))
    if series.frequency is before.frequency:
        return series
    here = planned_day_of(tournament, store.occurrences_of(ctx.table, series.id))
    return series.but(first_on=max(here, series.first_on))


def _left_over(ctx: Context, tournament: Tournament, series: Series) -> Iterator[Occurrence]:
    """The open dates that the series would not make."""
    known = store.occurrences_of(ctx.table, series.id).values()
    unwanted = {
        each.tournament_id: each
        for each in known
        if each.tournament_id and each.on >= today_at(ctx, tournament) and series.rules_out(each.on)
    }
    made = find_tournaments(ctx.table, unwanted)
    return (unwanted[each.id] for each in made if not (each.cancelled or each.completed))


@rereading
def stop_series(ctx: Context, tournament_id: str) -> None:
    """Those already made stay."""
    series = series_of(ctx, directed(ctx, tournament_id))
    ctx.table.commit(store.save_series(series.revised(stopped=True)))


def show_series(ctx: Context, tournament_id: str) -> SeriesView:
    tournament = directed(ctx, tournament_id)
    series, today = series_of(ctx, tournament), today_at(ctx, tournament)
    known = store.occurrences_of(ctx.table, series.id)
    planned = set(islice(planned_dates(ctx, series, tournament), DATES_SHOWN))
    # One that was planned for a day now past may have been put off.
    recent = {day for day, each in known.items() if day >= today - PUT_OFF and not each.dropped}
    ids = (known[day].tournament_id for day in recent)
    made = {each.id: each for each in find_tournaments(ctx.table, filter(None, ids))}
    dates = (SeriesDate.of(day, known.get(day), made) for day in planned | recent)
    coming = sorted((each for each in dates if each.on >= today), key=lambda each: each.on)
    return SeriesView.showing(series, coming=coming)


@rereading
def open_date(ctx: Context, tournament_id: str, command: OpenDate) -> SeriesView:
    """Ahead of its time, so that it can be announced, moved or canceled."""
    tournament = directed(ctx, tournament_id)
    series = series_of(ctx, tournament)
    if command.on not in islice(planned_dates(ctx, series, tournament), DATES_SHOWN):
        raise Invalid.at("on", "not_in_series", "Choose one of the series’ coming dates.")
    known = store.occurrences_of(ctx.table, series.id).get(command.on)
    if not known:
        make_date(ctx, series, pattern_of(ctx, series.id), command.on)
    elif not known.tournament_id:
        ctx.table.commit(*restoring(ctx, known))
    return show_series(ctx, tournament_id)


def every_coming_date(ctx: Context, view: SeriesView) -> list[SeriesDate]:
    """With the tournament that the series was started from, until its day has passed."""
    first = get_tournament(ctx.table, view.id)
    dates = [*view.coming]
    if first.starts_on >= today_at(ctx, first):
        its_own = Occurrence(series_id=view.id, on=first.starts_on, tournament_id=first.id)
        dates.append(SeriesDate.of(its_own.on, its_own, {first.id: first}))
    return sorted(dates, key=lambda each: each.on)


def skip_date(ctx: Context, tournament_id: str, command: SkipDate) -> SeriesView:
    make_ahead(ctx, _skip_or_restore(ctx, tournament_id, command).id)
    return show_series(ctx, tournament_id)


def preview_skip(ctx: Context, tournament_id: str, command: SkipDate) -> list[str]:
    known = _meant(ctx, series_of(ctx, directed(ctx, tournament_id)), command.on)
    if not (command.skipped and known and known.tournament_id):
        return []
    if refusal := why_it_stays(ctx, known.tournament_id):
        raise refusal
    return ["That date is open for entries. Its link will say it is canceled until you restore it."]


@rereading
def _skip_or_restore(ctx: Context, tournament_id: str, command: SkipDate) -> Series:
    series = series_of(ctx, directed(ctx, tournament_id))
    known = _meant(ctx, series, command.on)
    if not known and not series.falls_on(command.on):
        raise Invalid.at("on", "not_in_series", "The series does not fall on that date.")
    if command.skipped and not known:
        ctx.table.commit(store.save_occurrence(Occurrence(series_id=series.id, on=command.on)))
    elif command.skipped and known and known.tournament_id:
        ctx.table.commit(*calling_off(ctx, known))
    elif not command.skipped and known and not known.tournament_id:
        ctx.table.commit(*restoring(ctx, known))
    return series


def _meant(ctx: Context, series: Series, day: date) -> Occurrence | None:
    """The date that was planned for that day, or else one that has been moved to it."""
    known = store.occurrences_of(ctx.table, series.id)
    if day in known or series.falls_on(day):
        return known.get(day)
    near = {e.made_id: e for e in known.values() if e.made_id and abs(e.on - day) <= PUT_OFF}
    return next((near[e.id] for e in find_tournaments(ctx.table, near) if e.starts_on == day), None)
