from collections.abc import Iterator
from datetime import date, timedelta
from enum import StrEnum
from itertools import count

from chalicelib.core.models import Record


class Frequency(StrEnum):
    WEEKLY = "weekly"
    EVERY_TWO_WEEKS = "every_two_weeks"
    MONTHLY = "monthly"  # on the same weekday, such as the second Tuesday


class Series(Record):
    """Its first tournament is the template, as that stands when each later one is made."""

    id: str  # the template's
    first_on: date
    frequency: Frequency
    until: date | None = None
    stopped: bool = False

    def dates(self) -> Iterator[date]:
        """Every date after the first."""
        for weeks in count(1):
            day = self.first_on + timedelta(weeks=weeks)
            if self.until and day > self.until:
                return
            if self._falls_on(day, weeks):
                yield day

    def _falls_on(self, day: date, weeks: int) -> bool:
        if self.frequency is not Frequency.MONTHLY:
            return self.frequency is Frequency.WEEKLY or weeks % 2 == 0
        wanted = (self.first_on.day - 1) // 7
        is_last = (day + timedelta(weeks=1)).month != day.month
        return is_last if wanted == 4 else (day.day - 1) // 7 == wanted


class Occurrence(Record):
    """One date of a series. That it exists is what stops the date being made twice."""

    series_id: str
    on: date
    tournament_id: str | None = None  # None when it is skipped
