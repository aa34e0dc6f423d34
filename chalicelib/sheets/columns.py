"""Finding the header row, and saying what each column holds."""

import re
from collections.abc import Mapping, Sequence

from chalicelib.core.models import Value
from chalicelib.sheets.reading import ROWS_ABOVE_HEADER, SheetRow, check_size

IGNORE = "ignore"

Vocabulary = Mapping[str, str]  # field by header_key


class Column(Value):
    number: int
    header: str
    field: str | None = None  # None when the director must be asked
    samples: list[str]


def header_key(header: str) -> str:
    return re.sub(r"[\W_]", "", header.casefold())


def split_header(
    rows: Sequence[SheetRow], vocabulary: Vocabulary
) -> tuple[list[Column], Sequence[SheetRow]]:
    """The columns, and the rows under the header. With no known header, every row is data."""
    known = [
        sum(header_key(cell) in vocabulary for cell in row.cells)
        for row in rows[: ROWS_ABOVE_HEADER + 1]
    ]
    at = known.index(max(known))
    header, body = (rows[at], rows[at + 1 :]) if known[at] else (SheetRow(0, []), rows)
    check_size(len(body))
    columns: list[Column] = []
    for number in range(1, max(len(row.cells) for row in [header, *body]) + 1):
        samples = list(dict.fromkeys(filter(None, (row.cell(number)[:60] for row in body))))[:3]
        field = vocabulary.get(header_key(header.cell(number)))
        if field != IGNORE and any(column.field == field for column in columns):
            field = None
        columns.append(
            Column(
                number=number,
                header=header.cell(number)[:120],
                field=field or (None if samples else IGNORE),
                samples=samples,
            )
        )
    return columns, body


def with_answers(columns: Sequence[Column], answers: Mapping[int, str]) -> list[Column]:
    """An answer wins its field from whichever column had it."""
    answered = set(answers.values()) - {IGNORE}
    return [
        column.but(field=answers.get(column.number, IGNORE))
        if column.number in answers or column.field in answered
        else column
        for column in columns
    ]
