"""Finding the header row, and saying what each column holds."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from chalicelib.core.fields import tidy_line
from chalicelib.core.models import Value
from chalicelib.sheets.limits import ROWS_ABOVE_HEADER, check_size
from chalicelib.sheets.reading import SheetRow

IGNORE = "ignore"
NO_HEADER = SheetRow(0, [])

Vocabulary = Callable[[str], str | None]  # the field that a header names

_SAMPLES = 3
_NEVER_A_HEADER = re.compile(r"[^\s@]+@[^\s@]+\.\w+|[0-9][0-9 ./:-]{2,}")


class SheetColumn(Value):
    number: int
    header: str
    field: str | None = None  # None when the director must be asked
    samples: list[str]


AnyColumn = TypeVar("AnyColumn", bound=SheetColumn)


def header_words(header: str) -> list[str]:
    """With letter case, accents and punctuation set aside."""
    return re.findall(r"[^\W_]+", without_accents(header.casefold()))


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def header_key(header: str) -> str:
    return "".join(header_words(header))


def split_header(
    rows: Sequence[SheetRow], vocabulary: Vocabulary
) -> tuple[list[SheetColumn], Sequence[SheetRow]]:
    """The columns, placed by their headers alone, and the rows under the header."""
    header, body = find_header(rows, lambda cell: bool(vocabulary(cell)))
    columns: list[SheetColumn] = []
    for column in describe_columns(header, body):
        field = vocabulary(column.header)
        if field != IGNORE and any(earlier.field == field for earlier in columns):
            field = None
        columns.append(column.but(field=field or (None if column.samples else IGNORE)))
    return columns, body


def find_header(
    rows: Sequence[SheetRow], is_known: Callable[[str], bool]
) -> tuple[SheetRow, Sequence[SheetRow]]:
    """With no row that is surely a header, every row is data, so that none is lost."""
    top = rows[: ROWS_ABOVE_HEADER + 1]
    scores = [(_known_headers(top, row, is_known), _width(row)) for row in top]
    at = scores.index(max(scores))
    header, body = (rows[at], rows[at + 1 :]) if scores[at][0] else (NO_HEADER, rows)
    check_size(len(body))
    return header, body


def _known_headers(top: Sequence[SheetRow], row: SheetRow, is_known: Callable[[str], bool]) -> int:
    # A word such as "Student" is a value when other rows have it in the same column.
    others = [other for other in top if other.cells != row.cells]
    known = {
        cell
        for number, cell in enumerate(row.cells, 1)
        if cell and is_known(cell) and not any(other.cell(number) == cell for other in others)
    }
    if len(known) <= sum(bool(_NEVER_A_HEADER.fullmatch(cell)) for cell in row.cells):
        return 0
    above = [other for other in top if other.number < row.number]
    is_amid_the_table = _width(row) > 1 and any(_width(other) >= _width(row) for other in above)
    return 0 if len(known) == 1 and is_amid_the_table else len(known)


def _width(row: SheetRow) -> int:
    return len(row.cells) - row.cells.count("")


def describe_columns(header: SheetRow, body: Sequence[SheetRow]) -> list[SheetColumn]:
    """Every column, with none of them placed."""
    return [
        SheetColumn(
            number=number,
            header=tidy_line(header.cell(number))[:120],
            samples=distinct((row.cell(number)[:60] for row in body), _SAMPLES),
        )
        for number in range(1, max(len(row.cells) for row in [header, *body]) + 1)
    ]


def distinct(cells: Iterable[str], most: int) -> list[str]:
    """The first few different values."""
    found: dict[str, None] = {}
    for cell in filter(None, cells):
        found[cell] = None
        if len(found) == most:
            break
    return list(found)


def with_answers(columns: Sequence[AnyColumn], answers: Mapping[int, str]) -> list[AnyColumn]:
    """An answer wins its field from whichever column had it."""
    answered = set(answers.values()) - {IGNORE}
    return [
        column.but(field=answers.get(column.number, IGNORE))
        if column.number in answers or column.field in answered
        else column
        for column in columns
    ]
