"""What a new tournament starts from: one of the usual kinds, or one of the club's own."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from chalicelib.clubs.connect import show_merchant
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Club, Role, RuleBook
from chalicelib.core.decoding import decode
from chalicelib.core.errors import NotFound
from chalicelib.core.money import Currency
from chalicelib.gateways.context import Context, rereading
from chalicelib.series.setup import SeatLimit, Setup, read_setup
from chalicelib.starting_points.kinds import KINDS, UsualEvent, UsualFee
from chalicelib.tournaments.commands import NewPaymentOption, NewTournament
from chalicelib.tournaments.dates.club_calendar import show_calendar
from chalicelib.tournaments.fees.payment_options import new_option
from chalicelib.tournaments.fees.pricing import is_by_card
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.manage import drafted
from chalicelib.tournaments.models import RatingSystem

_VENUE = ("place", "city", "state", "postal_code")
_A_YEAR, _A_WEEK = timedelta(weeks=52), timedelta(weeks=1)


@dataclass(frozen=True)
class Start:
    club: Club
    setup: Setup  # already on the new first day. An earlier tournament's still has its id.
    label: str
    kind: UsualEvent | None = None  # None: an earlier tournament


@rereading
def open_start(
    ctx: Context,
    club_id: str,
    starting_point: str,
    day: date | None = None,
    currency: Currency | None = None,
) -> Start:
    """`starting_point` is a kind's name or a tournament's id. With no day, one is suggested."""
    club = show_merchant(ctx, club_for(ctx, club_id, Role.TD).id)
    today = club.day_at(ctx.now())
    if kind := KINDS.get(starting_point):
        setup = _usual(ctx, club, kind, day or kind.suggested_day(today), currency)
        return Start(club, _payable(club, setup), kind.label, kind)
    setup = read_setup(ctx.table, starting_point)[0]
    was = setup.tournament
    if was.club_id != club.id:
        raise NotFound("tournament")
    setup = setup.moved(day := day or next_time(was.starts_on, today))
    name = was.name.replace(str(was.starts_on.year), str(day.year))
    again = setup.tournament.but(name=name, series_id=None, cancelled=False, completed=False)
    return Start(club, _payable(club, setup.but(tournament=again)), was.name)


def next_time(was_on: date, today: date) -> date:
    """On the same weekday. One that was over half a year ago is taken to be annual."""
    step = _A_YEAR if today - was_on > _A_YEAR / 2 else _A_WEEK
    return was_on + step * max((today - was_on) // step + 1, 1)


def _payable(club: Club, setup: Setup) -> Setup:
    """A club that takes no cards collects its fees at the venue."""
    if club.takes_cards:
        return setup
    fees = [
        e.but(pay_at_venue=True) if is_by_card(e) else e for e in setup.tournament.payment_options
    ]
    return setup.but(tournament=setup.tournament.but(payment_options=fees))


def _usual(
    ctx: Context, club: Club, kind: UsualEvent, day: date, currency: Currency | None
) -> Setup:
    body = RatingBody.FIDE if club.rule_book is RuleBook.FIDE else RatingBody.USCHESS
    by_club_rating = kind.goes_by_club_rating and club.rating.is_published
    shared = kind.every_section | {
        "rated_by": [body] if kind.is_rated else [],
        "rating_system": RatingSystem.CLUB if by_club_rating else None,
    }
    times = [f"{day + timedelta(days)}T{at}" for days, at in kind.rounds]
    last_day = day + timedelta(kind.rounds[-1][0])
    typed = {
        "name": f"{club.name[:100]} {kind.name}",
        "starts_on": day,
        "ends_on": last_day if last_day > day else None,
        "currency": currency,
        "round_times": times,
        "sections": [shared | each for each in kind.sections],
    }
    command = decode(NewTournament, typed | _as_last_time(ctx, club) | kind.details)
    tournament, seats = drafted(ctx, club.id, command)
    fees = [new_option(ctx, tournament, _fee(each, day)) for each in kind.fees]
    fees = [each.but(pay_at_venue=False) for each in fees]
    limits = [SeatLimit(id=each.section_id, capacity=each.capacity) for each in seats]
    return Setup(tournament=tournament.but(payment_options=fees), limits=limits)


def _fee(usual: UsualFee, day: date) -> NewPaymentOption:
    def end_of(days_before: int | None) -> datetime | None:
        return datetime.combine(day - timedelta(days_before - 1), time.min) if days_before else None

    return decode(
        NewPaymentOption,
        {
            "description": usual.description,
            "amount": usual.amount,
            "pay_at_venue": True,  # which any club can take
            "available_from": end_of(usual.from_days_before),
            "available_until": end_of(usual.until_days_before),
            "only_for": usual.only_for,
        },
    )


def _as_last_time(ctx: Context, club: Club) -> dict[str, Any]:
    """The club's latest venue, and its latest officials where it has no usual ones."""
    calendar = show_calendar(ctx, club.id, most_past=5)
    latest = sorted([*calendar.coming, *calendar.past], key=lambda t: t.created_at, reverse=True)

    def first_with(names: list[str]) -> dict[str, Any]:
        held = ({name: getattr(each, name) for name in names} for each in latest)
        return next((each for each in held if any(each.values())), {})

    officials = [name for name in ("uscf_affiliate_id", "chief_td_id") if not getattr(club, name)]
    return first_with([*_VENUE]) | first_with(officials)
