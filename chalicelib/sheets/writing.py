"""CSV files that open in a spreadsheet with their accents intact and their text still text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

GUARD = "'"

# A cell that already starts with guards gets one more, so that a reader can always take one off.
_LIKE_A_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def write_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Only strings are guarded: pass a negative figure as a number."""
    text = io.StringIO()
    csv.writer(text).writerows([_guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes Windows-1252


def _guarded(cell: object) -> object:
    return GUARD + cell if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith(GUARD) and _LIKE_A_FORMULA.match(cell) else cell
