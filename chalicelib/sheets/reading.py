"""Bytes to rows of cells."""

import csv
import io
from dataclasses import dataclass

import charset_normalizer
import clevercsv

from chalicelib.core.errors import Invalid

MOST_ROWS = 10_000
MOST_COLUMNS = 200
ROWS_ABOVE_HEADER = 20
HOW_TO_SAVE = "Save it from your spreadsheet program as CSV UTF-8, and upload that."


class Unreadable(Invalid):
    def __init__(self, message: str) -> None:
        super().__init__("unreadable_file", message)


@dataclass(frozen=True)
class SheetRow:
    number: int  # as the spreadsheet counts, empty rows included
    cells: list[str]

    def cell(self, column_number: int) -> str:
        return self.cells[column_number - 1] if column_number <= len(self.cells) else ""


def read_rows(data: bytes) -> list[SheetRow]:
    """Every row that has something in it, with its cells trimmed."""
    # Unrestricted, the guess garbles short Windows files.
    found = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if found is None or "\0" in (text := str(found)):
        raise Unreadable(f"This is not a CSV file. {HOW_TO_SAVE}")
    dialect = clevercsv.Sniffer().sniff(text[:16_000], delimiters=[",", ";", "\t"])
    separator = (dialect and dialect.delimiter) or ","
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows: list[SheetRow] = []
    try:
        for number, cells in enumerate(reader, 1):
            if trimmed := _trim(cells):
                rows.append(SheetRow(number, trimmed))
                check_size(len(rows) - ROWS_ABOVE_HEADER - 1, len(trimmed))
    except csv.Error:
        raise Unreadable(f"Line {reader.line_num} has an unclosed quotation mark.") from None
    if not rows:
        raise Unreadable("The file is empty.")
    return rows


def _trim(cells: list[str]) -> list[str]:
    trimmed = [cell.strip() for cell in cells]
    while trimmed and not trimmed[-1]:
        trimmed.pop()
    return trimmed


def check_size(rows: int, columns: int = 0) -> None:
    if rows > MOST_ROWS:
        raise Unreadable(f"A file can have at most {MOST_ROWS:,} rows. Split it in two.")
    if columns > MOST_COLUMNS:
        raise Unreadable(f"A file can have at most {MOST_COLUMNS} columns.")
