"""Dates as people type them. Only with slashes or hyphens is the order ever in doubt."""

import re
from datetime import date, timedelta
from enum import StrEnum

from chalicelib.sheets.columns import without_accents

# In English, German, French, Spanish and Dutch, without accents.
_MONTHS = (
    "january januar janvier enero januari",
    "february februar fevrier febrero februari",
    "march marz mrz mars marzo maart mrt",
    "april avril abril",
    "may mai mayo mei",
    "june juni juin junio",
    "july juli juillet julio",
    "august aout agosto augustus",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember decembre diciembre",
)
# A date in a cell that is formatted as a number is saved as a count of days.
_DAY_COUNT = re.compile(r"[1-5][0-9]{4}([.,][0-9]+)?")
_DAY_ZERO = date(1899, 12, 30)
_TIME = re.compile(r"[T\s,]+[0-9]{1,2}:[0-9]{2}.*")
_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2})"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|er)?"
_MONTH = r"(?P<month>[0-9]{1,2})"
_NAMED = r"(?P<month>[a-z]{3,10})"
_GAP = r"[\s,./-]+"
_EITHER_WAY = re.compile(rf"([0-9]{{1,2}})[/-]([0-9]{{1,2}})[/-]{_YEAR}")
_ONE_WAY = [
    re.compile(rf"(?P<year>[0-9]{{4}})[./-]{_MONTH}[./-]{_DAY}\.?"),
    re.compile(r"(?P<year>(?:19|20)[0-9]{2})(?P<month>[0-9]{2})(?P<day>[0-9]{2})"),
    re.compile(rf"{_DAY}\. ?{_MONTH}\. ?{_YEAR}"),
    re.compile(rf"(?:[a-z]+day,? )?{_NAMED}{_GAP}{_DAY}{_GAP}{_YEAR}"),
    re.compile(rf"(?:[a-z]+day,? )?{_DAY}{_GAP}(?:of |de )?{_NAMED}{_GAP}(?:de )?{_YEAR}"),
]


class DateOrder(StrEnum):
    MONTH_FIRST = "month_first"
    DAY_FIRST = "day_first"


class NoSuchDate(ValueError):
    """It is written like a date, and the calendar does not have it."""


def read_date(cell: str, order: DateOrder | None, *, latest_year: int) -> date:
    """With no `order`, a date that could be either is refused. A two-digit year is the last such
    year up to `latest_year`."""
    if _DAY_COUNT.fullmatch(cell):
        return _DAY_ZERO + timedelta(days=int(cell[:5]))
    year, month, day = _parts(_without_time(cell), order)
    number = int(year) if len(year) == 4 else latest_year - (latest_year - int(year)) % 100
    try:
        return date(number, month, day)
    except ValueError:
        raise NoSuchDate("There is no such date.") from None


def depends_on_order(cell: str) -> bool:
    return bool(_EITHER_WAY.fullmatch(_without_time(cell)))


def can_only_be_day_first(cell: str) -> bool:
    found = _EITHER_WAY.fullmatch(_without_time(cell))
    return bool(found and 1 <= int(found[2]) <= 12 < int(found[1]) <= 31)


def _without_time(cell: str) -> str:
    return _TIME.sub("", without_accents(cell[:60])).lower()


def _parts(text: str, order: DateOrder | None) -> tuple[str, int, int]:
    if found := _EITHER_WAY.fullmatch(text):
        first, second = int(found[1]), int(found[2])
        if order is None and first != second and max(first, second) <= 12:
            raise ValueError("Say whether this column puts the day or the month first.")
        day_first = first > 12 if order is None else order is DateOrder.DAY_FIRST
        return (found["year"], second, first) if day_first else (found["year"], first, second)
    for pattern in _ONE_WAY:
        if (found := pattern.fullmatch(text)) and (month := _month(found["month"])) is not None:
            return found["year"], month, int(found["day"])
    raise ValueError("Write a date like 2015-03-14 or March 14, 2015.")


def _month(written: str) -> int | None:
    if written.isdecimal():
        return int(written)
    meant = [n for n, names in enumerate(_MONTHS, 1) if f" {written}" in f" {names}"]
    return meant[0] if len(meant) == 1 else None
