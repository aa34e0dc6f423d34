"""Bytes to rows of cells. What a file holds says what it is, and its name does not."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from chalicelib.sheets.delimited import delimited_rows
from chalicelib.sheets.limits import (
    MOST_BYTES,
    MOST_CHARACTERS_IN_A_ROW,
    ROWS_ABOVE_HEADER,
    check_bytes,
)
from chalicelib.sheets.limits import Unreadable as Unreadable
from chalicelib.sheets.limits import check_size as check_size
from chalicelib.sheets.workbook import is_workbook, worksheets
from chalicelib.sheets.writing import unguarded

_KEPT_AS_TEXT = re.compile(r'="([0-9]*)"')  # how some programs save a number's leading zeros


@dataclass(frozen=True)
class SheetRow:
    number: int  # as the spreadsheet counts, empty rows included
    cells: list[str]

    def cell(self, column_number: int) -> str:
        return self.cells[column_number - 1] if column_number <= len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    rows: list[SheetRow]  # those that have something in them, with their cells trimmed
    remark: str | None = None  # says so if part of the file was not read


def read_rows(data: bytes) -> list[SheetRow]:
    return read_sheet(data).rows


def read_sheet(data: bytes, is_header: Callable[[str], bool] = bool) -> Sheet:
    """Of a workbook's sheets, the first with a cell near its top that `is_header`."""
    check_bytes(len(data))
    sources = worksheets(data) if is_workbook(data) else {"": delimited_rows(data)}
    rests = {name: _tidy_rows(source) for name, source in sources.items()}
    tops = {name: top for name in rests if (top := [*islice(rests[name], ROWS_ABOVE_HEADER + 1)])}
    if not tops:
        raise Unreadable("The file is empty.")
    name = max(tops, key=lambda name: _is_headed(tops[name], is_header))
    others = ", ".join(f"“{other[:40]}”" for other in [*tops][:10] if other != name)
    remark = f"Only the sheet “{name[:40]}” was read, and not {others}." if others else None
    return Sheet([*chain(tops[name], rests[name])], remark)


def _is_headed(rows: list[SheetRow], is_header: Callable[[str], bool]) -> bool:
    return len(rows) > 1 and any(is_header(cell) for row in rows for cell in row.cells)


def _tidy_rows(source: Iterable[list[str]]) -> Iterator[SheetRow]:
    rows = characters = 0
    for number, cells in enumerate(source, 1):
        while cells and not cells[-1].strip():
            cells.pop()
        if not cells:
            continue
        rows += 1
        check_size(rows - ROWS_ABOVE_HEADER - 1, len(cells))
        characters += (length := sum(map(len, cells)))
        if length > MOST_CHARACTERS_IN_A_ROW:
            raise Unreadable(
                f"Row {number} is too long, at over {MOST_CHARACTERS_IN_A_ROW:,} characters. "
                "Look for a stray quotation mark."
            )
        if characters > MOST_BYTES:  # a workbook stores a repeated cell only once
            raise Unreadable(f"A sheet can hold at most {MOST_BYTES >> 20} MB of text.")
        yield SheetRow(number, [_tidy(cell) for cell in cells])


def _tidy(cell: str) -> str:
    cell = unguarded(cell.strip().strip("\ufeff\u200b")).strip()
    return kept[1] if cell.startswith("=") and (kept := _KEPT_AS_TEXT.fullmatch(cell)) else cell
