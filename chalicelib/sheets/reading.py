"""Bytes to rows of cells. What a file holds says what it is, and its name does not."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from chalicelib.sheets.delimited import text_rows
from chalicelib.sheets.encodings import Encoding
from chalicelib.sheets.limits import (
    MOST_BYTES,
    MOST_CHARACTERS_IN_A_ROW,
    ROWS_ABOVE_HEADER,
    check_bytes,
)
from chalicelib.sheets.limits import Unreadable as Unreadable
from chalicelib.sheets.limits import check_size as check_size
from chalicelib.sheets.workbook import Worksheet, is_workbook, worksheets
from chalicelib.sheets.writing import unguarded

_KEPT_AS_TEXT = re.compile(r'="([0-9]*)"')  # how some programs save a number's leading zeros


@dataclass(frozen=True)
class SheetRow:
    number: int  # as the spreadsheet counts, empty rows included
    cells: list[str]
    hidden: bool = False
    tab: str = ""  # where its name has been added to the cells

    def cell(self, column_number: int) -> str:
        return self.cells[column_number - 1] if column_number <= len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    rows: list[SheetRow]  # those that have something in them, with their cells trimmed
    remark: str | None = None  # says so if part of the file was not read


class Tab:
    """A sheet of a workbook, or the whole of a text file. Only its top is read until asked."""

    def __init__(self, source: Worksheet) -> None:
        self._rest = _tidy_rows(source)
        self.top = list(islice(self._rest, ROWS_ABOVE_HEADER + 1))
        self.was_open = source.was_open

    def read(self) -> list[SheetRow]:
        return [*self.top, *self._rest]

    def is_headed(self, is_header: Callable[[str], bool]) -> bool:
        return len(self.top) > 1 and any(is_header(cell) for row in self.top for cell in row.cells)


def read_rows(data: bytes) -> list[SheetRow]:
    return read_sheet(data).rows


def read_sheet(data: bytes, is_header: Callable[[str], bool] = bool) -> Sheet:
    tabs = read_tabs(data)
    name = main_tab(tabs, is_header)
    return Sheet(tabs[name].read(), unread_tabs([name], tabs))


def read_tabs(data: bytes, encoding: Encoding | None = None) -> dict[str, Tab]:
    """Those that have something in them, by name."""
    check_bytes(len(data))
    sources = worksheets(data) if is_workbook(data) else {"": Worksheet(text_rows(data, encoding))}
    if tabs := {name: tab for name, source in sources.items() if (tab := Tab(source)).top}:
        return tabs
    raise Unreadable("The file is empty.")


def main_tab(tabs: Mapping[str, Tab], is_header: Callable[[str], bool]) -> str:
    """Of those with a cell near the top that `is_header`, the one that was open, or the first."""
    return max(tabs, key=lambda name: (tabs[name].is_headed(is_header), tabs[name].was_open))


def unread_tabs(read: list[str], every: Iterable[str]) -> str | None:
    if not (others := [name for name in every if name not in read]):
        return None
    these = f"sheets {_listed(read)} were" if len(read) > 1 else f"sheet {_listed(read)} was"
    return f"Only the {these} read, and not {_listed(others)}."


def _listed(names: list[str]) -> str:
    return ", ".join(f"“{name}”" for name in names[:10])


def _tidy_rows(source: Worksheet) -> Iterator[SheetRow]:
    rows = characters = 0
    for number, cells in enumerate(source.rows, 1):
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
        yield SheetRow(number, [_tidy(cell) for cell in cells], number in source.hidden_rows)


def _tidy(cell: str) -> str:
    cell = unguarded(cell.strip().strip("\ufeff\u200b")).strip()
    return kept[1] if cell.startswith("=") and (kept := _KEPT_AS_TEXT.fullmatch(cell)) else cell
