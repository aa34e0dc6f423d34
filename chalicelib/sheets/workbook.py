"""Excel's .xlsx files."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import islice
from typing import Any

from chalicelib.sheets.limits import HOW_TO_SAVE, MOST_COLUMNS, MOST_UNPACKED_BYTES, Unreadable

_LAST_ROW = 1_048_576  # Excel's own limit


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def worksheets(data: bytes) -> dict[str, Iterator[list[str]]]:
    """The rows of each visible sheet, by its name. The one that was open comes first."""
    import openpyxl  # slow to import, and most files are CSV

    with _refusing_damage():
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > (
            MOST_UNPACKED_BYTES
        ):
            raise Unreadable(
                f"A workbook can unpack to at most {MOST_UNPACKED_BYTES >> 20} MB. "
                "Save the one sheet as CSV UTF-8, and use that file."
            )
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        shown.sort(key=lambda sheet: sheet is not book.active)
        return {sheet.title: _rows(sheet) for sheet in shown}


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs state a size that leaves rows out
    rows = islice(sheet.iter_rows(max_col=MOST_COLUMNS + 1, values_only=True), _LAST_ROW)
    while True:
        with _refusing_damage():
            some = [[*map(_text, _filled(values))] for values in islice(rows, 25)]
        if not some:
            return
        yield from some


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
