"""Time is stored in UTC, and typed and shown in a tournament's zone."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from chalicelib.core.errors import Invalid

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


def to_instant(
    typed: datetime | None, zone: ZoneInfo, *, field: str, was: datetime | None = None
) -> datetime | None:
    """The UTC instant that a typed time means. A time with no offset is in `zone`."""
    if typed is None:
        return None
    if typed.tzinfo:
        return typed.astimezone(UTC)
    if is_as_shown(typed, was, zone):
        return was
    instant = typed.replace(tzinfo=zone).astimezone(UTC)
    if _wall_time(instant, zone) != typed:
        raise Invalid.at(field, "no_such_time", "The clocks skip that time. Choose another.")
    return instant


def is_as_shown(typed: datetime | None, was: datetime | None, zone: ZoneInfo) -> bool:
    """A form shows neither seconds nor which of a repeated hour: saving it changes no time."""
    return was is not None and _wall_time(was, zone).replace(second=0, microsecond=0) == typed


def _wall_time(instant: datetime, zone: ZoneInfo) -> datetime:
    return instant.astimezone(zone).replace(tzinfo=None)


def in_zone(instant: datetime | None, zone: ZoneInfo) -> datetime | None:
    return instant.astimezone(zone) if instant else None


def say_date(day: date) -> str:
    return f"{day:%a, %b} {day.day}, {day.year}"


def say_dates(first: date, last: date | None) -> str:
    if not last or last == first:
        return say_date(first)
    start = f"{first:%a, %b} {first.day}" if first.year == last.year else say_date(first)
    return f"{start} – {say_date(last)}"


def say_time(instant: datetime, zone: ZoneInfo) -> str:
    local = instant.astimezone(zone)
    return f"{local.hour % 12 or 12}:{local:%M} {local.strftime('%p').lower()} {local:%Z}"


def say_moment(instant: datetime, zone: ZoneInfo) -> str:
    return f"{say_date(instant.astimezone(zone))}, {say_time(instant, zone)}"
