"""A series is edited like a calendar's: this date, or this and later ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date

from chalicelib.core.clock import say_date
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.models import find
from chalicelib.core.words import counted
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications.commands import Addressees
from chalicelib.series import store
from chalicelib.series.make_dates import make_ahead, pattern_of, planned_day_of
from chalicelib.series.move_dates import move_series
from chalicelib.series.setup import Setup, read_setup
from chalicelib.setup_changes.carrying import with_change
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.news import telling
from chalicelib.setup_changes.save_setup import check_hangs_together, save_setup
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.dates.schedule import with_schedule_settled
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import find_tournaments


@dataclass
class Reached:
    """How far a change went."""

    later: int = 0
    left: list[str] = field(default_factory=list)

    def notice(self, done: str) -> str:
        too = [f"{counted(self.later, 'later date')} changed too."] if self.later else []
        return " ".join([done, *too, *self.left])


@contextmanager
def reaching(
    ctx: Context, tournament_id: str, which: WhichDates, *, emailing: Addressees | None = None
) -> Iterator[Reached]:
    """Whatever the block changes in the tournament's setup is then changed in those dates."""
    reached, series_id = Reached(), directed(ctx, tournament_id).series_id
    if series_id:
        pattern_of(ctx, series_id)  # an earlier release kept none
    is_template = which.dates is None and tournament_id == series_id
    if not (series_id and (is_template or which.dates == "later")):
        yield reached
        return
    before = _setup(ctx, tournament_id)
    yield reached
    after = _setup(ctx, tournament_id)
    _change_pattern(ctx, before, _as_open_as(before, after) if is_template else after, reached)
    if not is_template:
        _change_later_dates(ctx, before, after, reached, emailing)
        make_ahead(ctx, series_id)


def later_dates(ctx: Context, tournament: Tournament) -> list[Tournament]:
    """Those that have been made and are still to be played. A skipped one may yet be restored."""
    known = store.occurrences_of(ctx.table, tournament.series_id) if tournament.series_id else {}
    here = planned_day_of(tournament, known)
    later = {each.made_id: each for day, each in known.items() if day > here and each.made_id}
    return [
        each
        for each in find_tournaments(ctx.table, later)
        if each.ends_at > ctx.now() and not each.completed
        if not each.cancelled or later[each.id].called_off_id
    ]


@rereading
def _setup(ctx: Context, tournament_id: str) -> Setup:
    return read_setup(ctx.table, tournament_id)[0]


def _as_open_as(before: Setup, after: Setup) -> Setup:
    """A section is closed for one night, unless the director says otherwise."""
    sections = [
        each.but(closed=each.closed and (find(before.tournament.sections, each.id) or each).closed)
        for each in after.tournament.sections
    ]
    return after.but(tournament=after.tournament.but(sections=sections))


@rereading
def _change_pattern(ctx: Context, before: Setup, after: Setup, reached: Reached) -> None:
    series_id = str(after.tournament.series_id)
    try:
        pattern = _settled(pattern_of(ctx, series_id), before, after)
    except (Conflict, Invalid) as refusal:
        reached.left.append(f"Dates not yet made stay as they were. {refusal.message}")
    else:
        ctx.table.commit(store.save_pattern(series_id, pattern.revised()))


def _settled(target: Setup, before: Setup, after: Setup) -> Setup:
    changed = with_change(target, before, after)
    check_hangs_together(changed)
    return changed.but(tournament=with_schedule_settled(changed.tournament, target.tournament))


def _change_later_dates(
    ctx: Context, before: Setup, after: Setup, reached: Reached, emailing: Addressees | None
) -> None:
    later, day = later_dates(ctx, before.tournament), after.tournament.starts_on
    has_moved = day != before.tournament.starts_on
    new_days = move_series(ctx, before.tournament, day) if has_moved else {}
    for each in later:
        note = None
        try:
            has_changed = _change(ctx, each.id, before, after, new_days.get(each.id), emailing)
            reached.later += has_changed and not each.cancelled
        except (Conflict, Invalid) as refusal:
            note = f"The last change to the series was not made here. {refusal.message}"
            reached.left.append(f"{say_date(each.starts_on)} stays as it was. {refusal.message}")
        _note(ctx, each, note)


@rereading
def _change(
    ctx: Context,
    tournament_id: str,
    before: Setup,
    after: Setup,
    day: date | None,
    emailing: Addressees | None,
) -> bool:
    was, seats = read_setup(ctx.table, tournament_id)
    changed = _settled(was.moved(day, now=ctx.now()) if day else was, before, after)
    if changed == was:
        return False
    letters = telling(ctx, was.tournament, changed.tournament, emailing) if emailing else []
    save_setup(ctx, was, changed, seats, *letters)
    return True


@rereading
def _note(ctx: Context, tournament: Tournament, note: str | None) -> None:
    for each in store.occurrences_of(ctx.table, str(tournament.series_id)).values():
        if each.made_id == tournament.id and each.note != note:
            ctx.table.commit(store.save_occurrence(each.revised(note=note)))
