"""A tournament that plays one round a night, over weeks. No I/O."""

from datetime import date, datetime

from chalicelib.tournaments.models import Tournament

_LEAST_USUAL_GAP = 4  # days; a festival with a round a day is one event


def nights_of(tournament: Tournament) -> list[date]:
    """Each round's day. Empty for any other kind of tournament."""
    days = [at.astimezone(tournament.zone).date() for at in tournament.round_times if at]
    has_own_times = any(each.rounds or each.round_minutes for each in tournament.sections)
    if has_own_times or not 1 < len(set(days)) == len(tournament.round_times):
        return []
    return days if (days[-1] - days[0]).days >= _LEAST_USUAL_GAP * (len(days) - 1) else []


def coming_nights(tournament: Tournament, now: datetime) -> dict[date, int]:
    """Their rounds, from today on."""
    if tournament.cancelled or tournament.completed:
        return {}
    today = now.astimezone(tournament.zone).date()
    return {day: number for number, day in enumerate(nights_of(tournament), 1) if day >= today}


def is_club_night(tournament: Tournament) -> bool:
    """A date of a series, or a weekly tournament, that is still to be played."""
    is_over = tournament.cancelled or tournament.completed
    return bool(tournament.series_id or nights_of(tournament)) and not is_over
