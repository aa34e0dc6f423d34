"""Excel's .xlsx files."""

import io
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import islice
from typing import Any, NamedTuple

from chalicelib.sheets.limits import HOW_TO_SAVE, MOST_COLUMNS, Unreadable
from chalicelib.sheets.workbook_parts import SurveyedArchive

_LAST_ROW = 1_048_576  # Excel's own limit
_MOST_TABS = 100


class Worksheet(NamedTuple):
    rows: Iterator[list[str]]
    hidden_rows: frozenset[int] = frozenset()
    was_open: bool = False


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def worksheets(data: bytes) -> dict[str, Worksheet]:
    """Each visible sheet, by its name."""
    from openpyxl.reader.excel import ExcelReader  # slow to import, and most files are CSV

    with _refusing_damage():
        reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.archive = archive = SurveyedArchive(data)
        reader.read()
        shown: list[Any] = [each for each in reader.wb.worksheets if each.sheet_state == "visible"]
        if len(shown) > _MOST_TABS:
            raise Unreadable(f"A workbook can have at most {_MOST_TABS} tabs. Delete some.")
        found = {}
        for sheet in shown:
            survey = archive.surveys[sheet._worksheet_path]
            rows = _with_merged_cells(_rows(sheet), _merged_down(survey.merged))
            hidden = frozenset(survey.hidden_rows)
            found[sheet.title.strip()[:40]] = Worksheet(rows, hidden, sheet is reader.wb.active)
        return found


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs state a size that leaves rows out
    rows = islice(sheet.iter_rows(max_col=MOST_COLUMNS + 1, values_only=True), _LAST_ROW)
    while True:
        with _refusing_damage():
            some = [[*map(_text, _filled(values))] for values in islice(rows, 25)]
        if not some:
            return
        yield from some


def _merged_down(ranges: list[str]) -> dict[int, dict[int, int]]:
    """The last row of each merged cell, by its first row and then its column."""
    from openpyxl.utils import range_boundaries

    merged: dict[int, dict[int, int]] = defaultdict(dict)
    for column, first, _, last in map(range_boundaries, ranges):
        if column and first and last and column <= MOST_COLUMNS:
            merged[first][column] = last
    return merged


def _with_merged_cells(
    rows: Iterator[list[str]], merged: dict[int, dict[int, int]]
) -> Iterator[list[str]]:
    """A school's name that spans five rows is stored in the first, and meant for them all."""
    running: dict[int, tuple[int, str]] = {}
    for number, cells in enumerate(rows, 1):
        for column, (last, text) in running.items() if cells else ():
            if number <= last:
                cells += [""] * (column - len(cells))
                cells[column - 1] = text
        for column, last in merged.get(number, {}).items():
            running[column] = last, "".join(cells[column - 1 : column])
        yield cells


def _filled(values: tuple[object, ...]) -> tuple[object, ...]:
    """Without the empty cells at its end."""
    remaining = len(values) - values.count(None)
    end = 0
    while remaining:
        remaining -= values[end] is not None
        end += 1
    return values[:end]


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"  # all the digits that a spreadsheet keeps
        case datetime() if value.time() == time.min:
            return value.date().isoformat()
    return str(value)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            yield
    except Unreadable:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise Unreadable(
            f"This is not a CSV or .xlsx file, or it is damaged. {HOW_TO_SAVE}"
        ) from None
