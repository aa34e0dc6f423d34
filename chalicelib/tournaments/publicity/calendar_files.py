"""Tournaments in iCalendar: one for a letter, or a club's to subscribe to."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from chalicelib.clubs.manage import show_club
from chalicelib.gateways.context import Context
from chalicelib.outbox.models import Attachment
from chalicelib.tournaments.addresses import public_url
from chalicelib.tournaments.dates.club_calendar import show_calendar
from chalicelib.tournaments.models import Tournament

PAST_IN_A_FEED = 50


def calendar_file(ctx: Context, tournament: Tournament) -> Attachment:
    text = _calendar(ctx, [tournament]).decode()
    return Attachment(name="tournament.ics", type="text/calendar", text=text)


def club_feed(ctx: Context, club_id: str) -> bytes:
    """The same for everyone, since a feed is passed on."""
    club = show_club(ctx, club_id)
    listed = show_calendar(ctx.acting_as(None), club.id, most_past=PAST_IN_A_FEED)
    return _calendar(ctx, [*reversed(listed.past), *listed.coming], club.name)


def _calendar(ctx: Context, tournaments: Iterable[Tournament], name: str | None = None) -> bytes:
    import icalendar  # here, so that the site's cold start does not pay for it

    calendar = icalendar.Calendar({"prodid": "-//Clubknight//EN", "version": "2.0"})
    if name:
        calendar.add("name", name)
        calendar.add("x-wr-calname", name)
    for details in (each for tournament in tournaments for each in _events(ctx, tournament)):
        event = icalendar.Event()
        for field, value in details.items():
            if value:
                event.add(field, value)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _events(ctx: Context, tournament: Tournament) -> Iterator[dict[str, object]]:
    """A weekly tournament takes up its nights, and not the weeks between."""
    whole, nights = _details(ctx, tournament), tournament.nights
    if not nights:
        yield whole
    for number, day in enumerate(nights, 1):
        yield whole | {
            "uid": f"{whole['uid']}#round-{number}",
            "summary": f"{whole['summary']}, round {number}",
            "dtstart": day,
            "dtend": day + timedelta(days=1),
        }


def _details(ctx: Context, tournament: Tournament) -> dict[str, object]:
    """Whole days, since nobody knows when the last game will end."""
    url = public_url(ctx, tournament)
    return {
        "uid": url,
        "dtstamp": ctx.now(),
        "sequence": tournament.version,
        "dtstart": tournament.starts_on,
        "dtend": tournament.last_day + timedelta(days=1),
        "summary": f"{'Canceled: ' if tournament.cancelled else ''}{tournament.name}",
        "status": "CANCELLED" if tournament.cancelled else "CONFIRMED",
        "location": tournament.where,
        "description": url,  # some calendars do not show the field below
        "url": url,
    }
