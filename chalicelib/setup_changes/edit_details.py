"""Editing a tournament's details. Its other times follow its first day and its zone."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from chalicelib.clubs.manage import show_club
from chalicelib.core.clock import is_as_shown, say_dates
from chalicelib.core.markdown import with_html
from chalicelib.core.words import counted, listed
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications.announcements import count_recipients
from chalicelib.series.setup import Setup, read_setup
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.later_dates import Reached, later_dates, reaching
from chalicelib.setup_changes.left_outside import left_outside
from chalicelib.setup_changes.news import EVERY_ENTRANT, news_of, telling
from chalicelib.setup_changes.save_setup import save_setup
from chalicelib.setup_changes.views import ChangePreview
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.bye_rules import for_rounds
from chalicelib.tournaments.commands import TournamentChanges
from chalicelib.tournaments.dates.schedule import with_schedule_settled
from chalicelib.tournaments.dates.shifting import CUT_OFFS
from chalicelib.tournaments.manage import check_edit, with_club_defaults
from chalicelib.tournaments.models import Section, Tournament
from chalicelib.tournaments.oversights import oversights_in
from chalicelib.tournaments.seats import Seats


def edit_details(
    ctx: Context, tournament_id: str, command: TournamentChanges, which: WhichDates
) -> Reached:
    told = EVERY_ENTRANT if command.email_entrants else None
    with reaching(ctx, tournament_id, which, emailing=told) as reached:
        _edit(ctx, tournament_id, command)
    return reached


@rereading
def _edit(ctx: Context, tournament_id: str, command: TournamentChanges) -> None:
    before, after, seats = _planned(ctx, tournament_id, command)
    letters = telling(ctx, before.tournament, after.tournament) if command.email_entrants else []
    save_setup(ctx, before, after, seats, *letters)


@rereading
def preview_details(
    ctx: Context, tournament_id: str, command: TournamentChanges, which: WhichDates
) -> ChangePreview:
    before, after, seats = _planned(ctx, tournament_id, command)
    was, tournament, now = before.tournament, after.tournament, ctx.now()
    check_edit(ctx, was, tournament, seats)
    later = later_dates(ctx, was) if which.dates == "later" else []
    later = [each for each in later if not each.cancelled]
    news = news_of(was, tournament)
    told = [was, *later] if news else []
    consequences = [
        *_what_follows(before, after, command),
        *_about_entries(was, tournament, now),
        *left_outside(ctx, was, tournament),
        *(each for each in oversights_in(tournament, now) if each not in oversights_in(was, now)),
    ]
    if later and tournament != was:
        consequences.append(f"This also changes {counted(len(later), 'later date')} already open.")
    entrants = sum(count_recipients(ctx, each.id, EVERY_ENTRANT).players for each in told)
    moves_times = tournament.starts_on != was.starts_on and bool(_times_in(before))
    return ChangePreview(
        consequences=consequences, moves_times=moves_times, news=news, entrants=entrants
    )


def _planned(
    ctx: Context, tournament_id: str, command: TournamentChanges
) -> tuple[Setup, Setup, dict[str, Seats]]:
    before, seats = read_setup(ctx.table, directed(ctx, tournament_id).id)
    was = before.tournament
    was.check_version(command.version)
    changes = with_club_defaults(command.details(), show_club(ctx, was.club_id))
    changes = with_html(changes, was.description)
    if "rounds" in changes and not changes["rounds"] and not any(command.round_times):
        changes["round_times"] = []
    day = was.starts_on if command.keep_times else changes.get("starts_on", was.starts_on)
    moved = before.moved(day, ZoneInfo(changes.get("timezone", was.timezone)), ctx.now())
    draft = moved.tournament.but(**changes | _not_retyped(changes, was, moved.tournament))
    draft = draft.but(sections=_times_kept(draft.sections, draft.starts_on - day))
    settled = with_schedule_settled(draft, moved.tournament)
    if "bye_rules" not in changes and settled.rounds != was.rounds:
        settled = settled.but(bye_rules=for_rounds(was.bye_rules, was.rounds, settled.rounds))
    return before, moved.but(tournament=settled), seats


def _times_kept(sections: list[Section], first_day_moved: timedelta) -> list[Section]:
    """A section's own times count from the first day, so they would move with it."""
    minutes = first_day_moved // timedelta(minutes=1)
    return [
        each.but(round_minutes=[None if at is None else at - minutes for at in each.round_minutes])
        for each in sections
    ]


def _not_retyped(changes: dict[str, Any], was: Tournament, moved: Tournament) -> dict[str, Any]:
    """A form sends back every time that it showed. Those follow, as if they were left out."""
    found: dict[str, Any] = {
        name: getattr(moved, name)
        for name in CUT_OFFS
        if is_as_shown(changes.get(name), getattr(was, name), was.zone)
    }
    if "round_times" in changes:
        shown = dict(enumerate(was.round_times))
        found["round_times"] = [
            moved.round_times[index] if is_as_shown(typed, shown.get(index), was.zone) else typed
            for index, typed in enumerate(changes["round_times"])
        ]
    return found


def _what_follows(before: Setup, after: Setup, command: TournamentChanges) -> Iterator[str]:
    was, tournament = before.tournament, after.tournament
    days = (tournament.starts_on - was.starts_on).days
    if days and (times := _times_in(before)):
        how = f"{counted(abs(days), 'day')} {'later' if days > 0 else 'earlier'}"
        yield f"It moves to {say_dates(tournament.starts_on, tournament.ends_on)}."
        yield (
            f"These stay where they are: {times}."
            if command.keep_times
            else f"These move {how}, apart from any that you changed yourself: {times}."
        )
    if tournament.timezone != was.timezone and (times := _times_in(before, with_last_day=False)):
        yield f"These keep their hour in {tournament.timezone.replace('_', ' ')}: {times}."


def _times_in(setup: Setup, *, with_last_day: bool = True) -> str:
    tournament = setup.tournament
    times = {
        "the last day": with_last_day and tournament.ends_on,
        "round times": any(tournament.round_times)
        or any(each.round_minutes for each in tournament.sections),
        "the opening of registration": tournament.registration_opens_at,
        "the deadline": tournament.registration_deadline,
        "the cut-off for changes": tournament.changes_until,
        "the fees’ dates": any(
            each.available_from or each.available_until for each in tournament.payment_options
        ),
        "the promo codes’ dates": any(e.available_from or e.available_until for e in setup.codes),
    }
    return listed([name for name, is_set in times.items() if is_set])


def _about_entries(was: Tournament, tournament: Tournament, now: datetime) -> Iterator[str]:
    if tournament.td_managed or tournament.ends_at <= now:
        return
    if was.draft or tournament.draft or was.opens_after(now):
        return
    if was.takes_entries_at(now) and tournament.opens_after(now):
        yield "Entries close until registration opens."
    elif was.takes_entries_at(now) and not tournament.takes_entries_at(now):
        yield "The deadline will have passed, so entries close at once."
    elif tournament.takes_entries_at(now) and not (was.takes_entries_at(now) or was.td_managed):
        yield "Entries open again."
