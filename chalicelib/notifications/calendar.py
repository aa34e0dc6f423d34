from datetime import datetime, timedelta

from chalicelib.outbox.models import Attachment
from chalicelib.tournaments.models import Tournament


def calendar_file(tournament: Tournament, url: str, now: datetime) -> Attachment:
    """Whole days, since nobody knows when the last game will end."""
    import icalendar  # here, so that the site's cold start does not pay for it

    event = icalendar.Event()
    details = {
        "uid": url,
        "dtstamp": now,
        "dtstart": tournament.starts_on,
        "dtend": tournament.last_day + timedelta(days=1),
        "summary": tournament.name,
        "location": tournament.place,
        "url": url,
    }
    for name, value in details.items():
        if value:
            event.add(name, value)
    calendar = icalendar.Calendar({"prodid": "-//Clubknight//EN", "version": "2.0"})
    calendar.add_component(event)
    return Attachment(name="tournament.ics", type="text/calendar", text=calendar.to_ical().decode())
