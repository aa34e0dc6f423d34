"""A results file's bytes to a crosstable. What the file holds says what it is, not its name."""

import re

from chalicelib.results.files.checks import FileReading
from chalicelib.results.files.lichess import is_lichess, read_lichess
from chalicelib.results.files.sheet import read_rows, read_table
from chalicelib.results.files.text_table import is_text_table, text_rows
from chalicelib.results.files.trf_reader import is_trf, read_trf
from chalicelib.sheets.delimited import decode_text
from chalicelib.sheets.limits import check_bytes


def read_results(data: bytes, section: str | None = None) -> FileReading:
    """`section` names the one that is wanted, in case the file holds several."""
    check_bytes(len(data))
    lines = re.split(r"\r\r?\n|\r|\n", decode_text(data) or "")
    if is_trf(lines):
        return read_trf(lines)
    if is_lichess(lines):
        return read_lichess(lines)
    if is_text_table(lines):
        return read_rows(text_rows(lines))
    return read_table(data, section)
