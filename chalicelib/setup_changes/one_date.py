"""Moving or canceling one date of a series. Its regulars seldom enter ahead, so they can be told
as well as its entrants."""

from chalicelib.clubs.manage import show_club
from chalicelib.core.clock import say_date
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.directory.regulars import recent_players
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications.announcements import count_recipients
from chalicelib.notifications.news.to_regulars import count_reached, writing_to_regulars
from chalicelib.notifications.wording import next_date
from chalicelib.series.make_dates import pattern_of, series_of
from chalicelib.series.next_date import today_at
from chalicelib.series.repeat_tournament import every_coming_date, show_series
from chalicelib.series.setup import read_setup
from chalicelib.setup_changes.commands import CancelDate, MoveDate
from chalicelib.setup_changes.news import EVERY_ENTRANT, news_of, telling
from chalicelib.setup_changes.save_setup import save_setup
from chalicelib.setup_changes.views import WhoHears
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.admission import Cancelled
from chalicelib.tournaments.models import Tournament
from chalicelib.treasury.cancellation import cancel_tournament
from chalicelib.treasury.commands import CancelTournament


def who_hears(ctx: Context, tournament_id: str) -> WhoHears:
    tournament = _date_of_a_series(ctx, tournament_id)
    club = show_club(ctx, tournament.club_id)
    return WhoHears(
        entrants=count_recipients(ctx, tournament.id, EVERY_ENTRANT).players,
        regulars=count_reached(ctx, club, _regulars(ctx, tournament)),
    )


@rereading
def move_date(ctx: Context, tournament_id: str, command: MoveDate) -> None:
    """Its times move with it. A second request finds it moved, and tells nobody again."""
    was = _date_of_a_series(ctx, tournament_id)
    if command.to == was.starts_on:
        return
    _check_move(ctx, was, command)
    pattern_of(ctx, str(was.series_id))  # kept first, in case this is the date that it is made from
    before, seats = read_setup(ctx.table, was.id)
    after = before.moved(command.to, now=ctx.now())
    emails = telling(ctx, was, after.tournament)
    if command.email_regulars:
        subject = f"{was.name} moves to {say_date(command.to)}"
        emails += _to_regulars(ctx, was, subject, news_of(was, after.tournament))
    save_setup(ctx, before, after, seats, *emails)


def _check_move(ctx: Context, tournament: Tournament, command: MoveDate) -> None:
    if tournament.cancelled:
        raise Cancelled
    if command.to < today_at(ctx, tournament):
        raise Invalid.at("to", "in_the_past", "Choose today or a later day.")
    others = every_coming_date(ctx, show_series(ctx, tournament.id))
    if any(each.on == command.to and not (each.skipped or each.cancelled) for each in others):
        message = "The series already meets on that day. Choose another, or cancel this date."
        raise Invalid.at("to", "date_taken", message)


@rereading
def cancel_date(ctx: Context, tournament_id: str, command: CancelDate) -> None:
    tournament = _date_of_a_series(ctx, tournament_id)
    if tournament.cancelled:
        return
    emails = []
    if command.email_regulars:
        subject = f"{tournament.name} is canceled on {say_date(tournament.starts_on)}"
        lines = [f"{subject}.", *filter(None, [command.message]), *next_date(ctx, tournament)]
        emails = _to_regulars(ctx, tournament, subject, lines)
    confirmed = CancelTournament(name=tournament.name, message=command.message)
    cancel_tournament(ctx, tournament.id, confirmed, emails)


def _date_of_a_series(ctx: Context, tournament_id: str) -> Tournament:
    tournament = directed(ctx, tournament_id)
    series_of(ctx, tournament)
    if tournament.completed:
        raise Conflict("completed", "This date has been played and completed.")
    return tournament


def _regulars(ctx: Context, tournament: Tournament) -> list[str]:
    """Those who have not entered. Nobody knows of a draft."""
    return [] if tournament.draft else [each.id for each in recent_players(ctx, tournament.id)]


def _to_regulars(ctx: Context, date: Tournament, subject: str, lines: list[str]) -> list[Action]:
    club = show_club(ctx, date.club_id)
    return writing_to_regulars(ctx, club, _regulars(ctx, date), subject, "\n".join(lines))
