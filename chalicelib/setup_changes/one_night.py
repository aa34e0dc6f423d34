"""Moving or canceling one night of a tournament that plays a round a week."""

from datetime import date, datetime, timedelta

from chalicelib.core.clock import say_date
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications.announcements import announcing
from chalicelib.notifications.commands import Addressees, Announce
from chalicelib.results.store import book_of
from chalicelib.series.make_dates import today_at
from chalicelib.series.setup import read_setup
from chalicelib.setup_changes.commands import CancelNight, MoveNight
from chalicelib.setup_changes.news import EVERY_ENTRANT, news_of
from chalicelib.setup_changes.save_setup import save_setup
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.dates.shifting import Shift
from chalicelib.tournaments.dates.weekly import coming_nights, nights_of
from chalicelib.tournaments.models import Tournament


@rereading
def move_night(ctx: Context, tournament_id: str, command: MoveNight) -> None:
    was = directed(ctx, tournament_id)
    number, days = _round_on(ctx, was, command.on), nights_of(was)
    days[number - 1] = command.to
    if command.to < today_at(ctx, was) or command.to == command.on:
        raise Invalid.at("to", "not_a_new_day", "Choose another day, today or later.")
    if days != sorted(set(days)):
        message = f"Round {number} must stay between the rounds before and after it."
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
    times = [*was.round_times, _later(was, was.round_times[-1], timedelta(weeks=1))]
    del times[number - 1]
    said = [*filter(None, [command.message]), "Each round still to play is put off by one night."]
    if was.bye_limit or was.per_round:
        said.append("Byes and entries stay with their round, so check its new date.")
    _save(ctx, was, times, f"No play on {say_date(command.on)}", said)


def _round_on(ctx: Context, tournament: Tournament, day: date) -> int:
    """A night is named by its day, so that a second request finds nothing to do."""
    if not (number := coming_nights(tournament, ctx.now()).get(day)):
        message = f"No round is coming on {say_date(day)}. It may be moved or canceled already."
        raise Conflict("not_a_night", message)
    book = book_of(ctx.table, tournament)
    if any(
        game.was_played and section.announced(its_round) == number
        for section in tournament.sections
        for line in book.results(section.id).table.players
        for its_round, game in line.games.items()
    ):
        raise Conflict("has_results", f"Round {number} already has results.")
    return number


def _later(tournament: Tournament, start: datetime | None, by: timedelta) -> datetime | None:
    return Shift(by, tournament.zone, tournament.zone).time(start)


def _save(
    ctx: Context, was: Tournament, times: list[datetime | None], subject: str, said: list[str]
) -> None:
    had = nights_of(was)
    days = [at.astimezone(was.zone).date() for at in times if at]
    tournament = was.but(
        round_times=times,
        starts_on=days[0] if was.starts_on == had[0] else min(was.starts_on, days[0]),
        ends_on=days[-1] if was.last_day == had[-1] else max(was.last_day, days[-1]),
    )
    message = "\n".join([*said, *news_of(was, tournament)])
    email = Announce(subject=subject, message=message, **EVERY_ENTRANT.pick(Addressees))
    setup, seats = read_setup(ctx.table, was.id)
    before, after = setup.but(tournament=was), setup.but(tournament=tournament)
    save_setup(ctx, before, after, seats, *announcing(ctx, tournament, email))
