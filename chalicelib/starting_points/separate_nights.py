"""Turning a tournament of one round a week into a series of one-round nights. No I/O."""

from datetime import timedelta

from chalicelib.core.errors import Invalid
from chalicelib.series.models import Frequency, Series
from chalicelib.series.setup import Setup


def first_night(setup: Setup, new_id: str) -> tuple[Setup, Series]:
    weekly = setup.tournament
    days = weekly.nights
    if not days or days != [weekly.starts_on + timedelta(weeks=n) for n in range(len(days))]:
        message = "Separate nights need two or more weeks, and a start time."
        raise Invalid.at("separate_nights", "not_weekly", message)
    first = weekly.but(
        series_id=new_id,
        ends_on=None,
        rounds=1,
        round_times=weekly.round_times[:1],
        bye_limit=0,
        bye_rules=[],
    )
    series = Series(id=new_id, first_on=days[0], frequency=Frequency.WEEKLY, until=days[-1])
    return setup.but(tournament=first), series
