"""Moving a series to another day, from one of its dates on."""

from datetime import date, timedelta

from chalicelib.gateways.context import Context, rereading
from chalicelib.series import store
from chalicelib.series.make_dates import planned_day_of, series_of
from chalicelib.series.models import Frequency, Series, is_last_in_its_month
from chalicelib.series.next_date import today_at
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import find_tournaments


@rereading
def move_series(ctx: Context, before: Tournament, to: date) -> dict[str, date]:
    """Plans the later dates anew, skipped ones too, around `before`'s new day. Gives the new
    days of the later tournaments, apart from any that had been moved by itself."""
    series = series_of(ctx, before)
    known = store.occurrences_of(ctx.table, series.id)
    here = planned_day_of(before, known)
    moved = _starting(series, to, to - here)
    later = [day for day in known if day > here and day >= today_at(ctx, before)]
    days = {day: _new_day(day, to - here, series, moved) for day in later}
    days |= {here: to} if here in known else {}
    after = {day: each for day, each in known.items() if day not in days}
    for old, new in days.items():
        free = new
        while free in after:  # it has been moved onto an earlier date
            free -= timedelta(days=1)
        after[free] = known[old].but(
            on=free, version=known[free].version + 1 if free in known else 1
        )
    ctx.table.commit(
        store.save_series(moved),
        *(store.save_occurrence(each) for day, each in after.items() if each != known.get(day)),
        *(store.remove_occurrence(each) for day, each in known.items() if day not in after),
    )
    made = {str(known[day].made_id): day for day in later if known[day].made_id}
    as_planned = (e for e in find_tournaments(ctx.table, made) if e.starts_on == made[e.id])
    return {each.id: days[each.starts_on] for each in as_planned}


def _starting(series: Series, day: date, by: timedelta) -> Series:
    is_last_no_more = series.frequency is Frequency.MONTHLY_LAST and not is_last_in_its_month(day)
    return series.revised(
        first_on=day,
        frequency=Frequency.MONTHLY if is_last_no_more else series.frequency,
        until=series.until and _new_until(series, series.but(first_on=day), by),
    )


def _new_until(old: Series, new: Series, by: timedelta) -> date | None:
    """The last date moves with the rest."""
    last = max(old.dates(), default=old.first_on)
    return max(_new_day(last, by, old, new), (old.until or last) + by)


def _new_day(day: date, by: timedelta, old: Series, new: Series) -> date:
    """The second Wednesday is not always the day after the second Tuesday."""
    if not old.falls_on(day):
        return day + by
    near = (day + by + timedelta(days=gap) for gap in sorted(range(-15, 16), key=abs))
    return next(filter(new.but(until=None).falls_on, near), day + by)
