"""Moving or canceling one night of a tournament that plays a round a week."""

from datetime import date, datetime, timedelta
from statistics import mode

from chalicelib.core.clock import say_date
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications.announcements import announcing
from chalicelib.notifications.commands import Addressees, Announce
from chalicelib.results.store import book_of
from chalicelib.series.next_date import today_at
from chalicelib.series.setup import read_setup
from chalicelib.setup_changes.commands import CancelNight, MoveNight
from chalicelib.setup_changes.news import EVERY_ENTRANT, news_of
from chalicelib.setup_changes.save_setup import save_setup
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.dates.shifting import Shift
from chalicelib.tournaments.models import Tournament

_DEADLINES = ("registration_deadline", "changes_until")


def unplayed_nights(ctx: Context, tournament_id: str) -> dict[date, int]:
    """Their rounds. A night that was snowed out may be put right the day after."""
    return _unplayed(ctx, directed(ctx, tournament_id))


@rereading
def move_night(ctx: Context, tournament_id: str, command: MoveNight) -> None:
    was = directed(ctx, tournament_id)
    number, days = _round_on(ctx, was, command.on), was.nights
    days[number - 1] = command.to
    if command.to < today_at(ctx, was) or command.to == command.on:
        raise Invalid.at("to", "not_a_new_day", "Choose another day, today or later.")
    if days != sorted(set(days)):
        limits = [f"after {say_date(day)}" for day in days[: number - 1][-1:]]
        limits += [f"before {say_date(day)}" for day in days[number:][:1]]
        message = f"Choose a day {' and '.join(limits)}, so that the rounds stay in order."
        raise Invalid.at("to", "out_of_order", message)
    times = [*was.round_times]
    times[number - 1] = _later(was, times[number - 1], command.to - command.on)
    subject = f"Round {number} moves to {say_date(command.to)}"
    _save(ctx, was, times, subject, [f"There is no play on {say_date(command.on)}."])


@rereading
def cancel_night(ctx: Context, tournament_id: str, command: CancelNight) -> None:
    """No round is lost, since players may have paid for each."""
    was = directed(ctx, tournament_id)
    number = _round_on(ctx, was, command.on)
    times = [*was.round_times, _one_more_night(was)]
    del times[number - 1]
    said = [*filter(None, [command.message]), "Each round still to play is put off by one night."]
    if was.bye_limit or was.per_round:
        said.append("Byes and entries stay with their round, so check its new date.")
    _save(ctx, was, times, f"No play on {say_date(command.on)}", said)


def _round_on(ctx: Context, tournament: Tournament, day: date) -> int:
    """A night is named by its day, so that a second request finds nothing to do."""
    if number := _unplayed(ctx, tournament).get(day):
        return number
    if day in tournament.nights and not (tournament.cancelled or tournament.completed):
        raise Conflict("has_results", "That round, or a later one, already has results.")
    message = f"No round is coming on {say_date(day)}. It may be moved or canceled already."
    raise Conflict("not_a_night", message)


def _unplayed(ctx: Context, tournament: Tournament) -> dict[date, int]:
    if tournament.cancelled or tournament.completed:
        return {}
    book = book_of(ctx.table, tournament)
    played = (
        section.announced(number)
        for section in tournament.sections
        for line in book.results(section.id).table.players
        for number, game in line.games.items()
        if game.was_played
    )
    last = max(played, default=0)
    return {day: number for number, day in enumerate(tournament.nights, 1) if number > last}


def _one_more_night(tournament: Tournament) -> datetime | None:
    """On the club's usual day, even if the last night was moved off it."""
    last = tournament.nights[-1]
    usual = mode(day.weekday() for day in tournament.nights)
    days = 7 + (usual - last.weekday() + 3) % 7 - 3
    return _later(tournament, tournament.round_times[-1], timedelta(days=days))


def _later(tournament: Tournament, start: datetime | None, by: timedelta) -> datetime | None:
    return Shift(by, tournament.zone, tournament.zone).time(start)


def _following(was: Tournament, days: list[date], deadline: datetime | None) -> datetime | None:
    """A deadline goes with the first round that it leads up to."""
    day = deadline.astimezone(was.zone).date() if deadline else date.max
    moves = (new - old for old, new in zip(was.nights, days, strict=True) if old >= day)
    return _later(was, deadline, next(moves, timedelta()))


def _save(
    ctx: Context, was: Tournament, times: list[datetime | None], subject: str, said: list[str]
) -> None:
    had = was.nights
    days = [at.astimezone(was.zone).date() for at in times if at]
    tournament = was.but(
        round_times=times,
        starts_on=days[0] if was.starts_on == had[0] else min(was.starts_on, days[0]),
        ends_on=days[-1] if was.last_day == had[-1] else max(was.last_day, days[-1]),
        **{name: _following(was, days, getattr(was, name)) for name in _DEADLINES},
    )
    message = "\n".join([*said, *news_of(was, tournament)])
    email = Announce(subject=subject, message=message, **EVERY_ENTRANT.pick(Addressees))
    setup, seats = read_setup(ctx.table, was.id)
    before, after = setup.but(tournament=was), setup.but(tournament=tournament)
    save_setup(ctx, before, after, seats, *announcing(ctx, tournament, email, with_calendar=True))
