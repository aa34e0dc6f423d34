"""Text files with commas, semicolons or tabs between their cells."""

import csv
import io
import re
from collections.abc import Iterator

import charset_normalizer

from chalicelib.sheets.club_list import club_list_rows, is_club_list
from chalicelib.sheets.encodings import Encoding
from chalicelib.sheets.limits import HOW_TO_SAVE, Unreadable

_SAMPLE = 8_000
_END = "\0"  # no accepted text holds one
_NOT_A_TABLE = re.compile(
    r"\A\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table|meta)|[\[{]\s*[{\"])|[\0-\x08]", re.IGNORECASE
)


def decode_text(data: bytes) -> str | None:
    # Unrestricted, the guess garbles short Windows files.
    found = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return None if found is None else str(found)


def text_rows(data: bytes, encoding: Encoding | None) -> Iterator[list[str]]:
    text = data.decode(encoding, "replace") if encoding else decode_text(data)
    if _NOT_A_TABLE.search(data.decode("latin-1") if text is None else text):
        raise Unreadable(f"This is not a CSV or .xlsx file. {HOW_TO_SAVE}")
    if text is None:
        raise Unreadable(f"This file’s letters are not in UTF-8 or Windows-1252. {HOW_TO_SAVE}")
    text = re.sub(r"\r\r?\n|\r", "\n", text)
    return club_list_rows(text) if is_club_list(text) else _delimited_rows(text)


def may_be_misread(data: bytes) -> bool:
    """Whether it has accented letters, and nothing that says which they are."""
    as_western = data.decode(Encoding.WESTERN, "replace")
    return not data.isascii() and decode_text(data) == as_western


def _delimited_rows(text: str) -> Iterator[list[str]]:
    # A quotation mark that is never closed swallows the rest of the file, and this line with it.
    lines = io.StringIO(f"{text}\n{_END}")
    reader = csv.reader(lines, delimiter=_separator(text), skipinitialspace=True)
    rows_read = 0
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            rows_read += 1
            yield cells
    except csv.Error:
        pass  # a cell of more than 128 KB, which has the same cause
    raise Unreadable(f"Row {rows_read + 1} opens a quotation mark and never closes it.")


def _separator(text: str) -> str:
    import clevercsv  # slow to import, and the site's other pages never need it

    dialect = clevercsv.Sniffer().sniff(text[:_SAMPLE], delimiters=[",", ";", "\t"])
    return (dialect and dialect.delimiter) or ","
