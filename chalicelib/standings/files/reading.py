"""A results file's bytes to a crosstable. What the file holds says what it is, not its name."""

import re

import charset_normalizer

from chalicelib.sheets.reading import Unreadable, read_rows
from chalicelib.standings.files.checking import Reading
from chalicelib.standings.files.lichess import is_lichess, read_lichess
from chalicelib.standings.files.sheet import read_sheet
from chalicelib.standings.files.trf_reading import is_trf, read_trf

MOST_BYTES = 5 * 1024 * 1024


def read_results(data: bytes) -> Reading:
    if len(data) > MOST_BYTES:
        raise Unreadable("A results file can be at most 5 MB.")
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    lines = re.split(r"\r*\n|\r", str(text or ""))
    if is_trf(lines):
        return read_trf(lines)
    if is_lichess(lines):
        return read_lichess(lines)
    return read_sheet(read_rows(data))
