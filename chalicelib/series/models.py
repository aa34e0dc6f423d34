from collections.abc import Iterator
from datetime import date, timedelta
from enum import StrEnum
from itertools import count, takewhile

from chalicelib.core.models import Record


class Frequency(StrEnum):
    WEEKLY = "weekly"
    EVERY_TWO_WEEKS = "every_two_weeks"
    MONTHLY = "monthly"  # on the same weekday, such as the second Tuesday
    MONTHLY_LAST = "monthly_last"  # such as the last Friday


def is_last_in_its_month(day: date) -> bool:
    return (day + timedelta(weeks=1)).month != day.month


class Series(Record):
    format: int = 2

    id: str  # its first tournament's
    first_on: date  # the date that it is counted from, since its day or frequency last changed
    frequency: Frequency
    until: date | None = None
    stopped: bool = False

    def dates(self) -> Iterator[date]:
        """Every date after the first."""
        weekly = (self.first_on + timedelta(weeks=weeks) for weeks in count(1))
        return filter(self.falls_on, takewhile(lambda day: day <= (self.until or day), weekly))

    def falls_on(self, day: date) -> bool:
        weeks, odd_days = divmod((day - self.first_on).days, 7)
        if weeks < 1 or odd_days or day > (self.until or day):
            return False
        if self.frequency in (Frequency.WEEKLY, Frequency.EVERY_TWO_WEEKS):
            return self.frequency is Frequency.WEEKLY or weeks % 2 == 0
        wanted = (self.first_on.day - 1) // 7
        if wanted == 4 or self.frequency is Frequency.MONTHLY_LAST:
            return is_last_in_its_month(day) and day.replace(day=1) > self.first_on
        return (day.day - 1) // 7 == wanted

    def rules_out(self, day: date) -> bool:
        """Dates up to the one that it is counted from were planned by an earlier rule."""
        return day > min(self.first_on, self.until or self.first_on) and not self.falls_on(day)


class Occurrence(Record):
    """One date of a series. That it exists is what stops the date being made twice."""

    format: int = 2

    series_id: str
    on: date  # as planned: its tournament may have been moved
    tournament_id: str | None = None  # None when it is skipped
    called_off_id: str | None = None  # its tournament, if it was skipped after that was made
    was_private: bool = False
    dropped: bool = False  # by a change of frequency or last date, and not by its director
    note: str | None = None  # why the last change to the series left it as it was

    @property
    def made_id(self) -> str | None:
        return self.tournament_id or self.called_off_id
