from datetime import UTC, date, datetime

from chalicelib.gateways.actions import Action, Due, Key, remove, save, unchanged
from chalicelib.gateways.table import Table
from chalicelib.series.models import Occurrence, Series
from chalicelib.series.setup import Setup

_RUNNING = Due("series", datetime.fromtimestamp(0, UTC))  # always due


def _key(series_id: str) -> Key:
    return Key(f"SERIES#{series_id}", "SERIES")


def _pattern_key(series_id: str) -> Key:
    return Key(f"SERIES#{series_id}", "PATTERN")


def _occurrence_key(series_id: str, on: date) -> Key:
    return Key(f"SERIES#{series_id}", f"ON#{on}")


def find_series(table: Table, series_id: str) -> Series | None:
    return table.get(_key(series_id), Series)


def running_series(table: Table) -> list[Series]:
    return table.get_many(table.due(*_RUNNING), Series)


def save_series(series: Series) -> Action:
    return save(_key(series.id), series, due=None if series.stopped else _RUNNING)


def series_unchanged(series: Series) -> Action:
    return unchanged(_key(series.id), series)


def find_pattern(table: Table, series_id: str) -> Setup | None:
    return table.get(_pattern_key(series_id), Setup)


def save_pattern(series_id: str, pattern: Setup) -> Action:
    return save(_pattern_key(series_id), pattern)


def occurrences_of(table: Table, series_id: str) -> dict[date, Occurrence]:
    return {each.on: each for each in table.query(f"SERIES#{series_id}", Occurrence, prefix="ON#")}


def save_occurrence(occurrence: Occurrence) -> Action:
    return save(_occurrence_key(occurrence.series_id, occurrence.on), occurrence)


def remove_occurrence(occurrence: Occurrence) -> Action:
    return remove(_occurrence_key(occurrence.series_id, occurrence.on), occurrence)
