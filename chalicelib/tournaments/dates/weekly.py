"""A tournament that plays one round a night, over weeks. No I/O."""

from datetime import date, datetime

from chalicelib.tournaments.models import Tournament


def coming_nights(tournament: Tournament, now: datetime) -> dict[date, int]:
    """Their rounds, from today on."""
    if tournament.cancelled or tournament.completed:
        return {}
    today = now.astimezone(tournament.zone).date()
    return {day: number for number, day in enumerate(tournament.nights, 1) if day >= today}


def say_nights(tournament: Tournament) -> str:
    return ", ".join(f"{day:%b} {day.day}" for day in tournament.nights)


def is_club_night(tournament: Tournament) -> bool:
    """A date of a series, or a weekly tournament, that is still to be played."""
    is_over = tournament.cancelled or tournament.completed
    return bool(tournament.series_id or tournament.nights) and not is_over
