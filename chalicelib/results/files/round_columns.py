"""Which columns of a table hold the rounds. None that may hold one is dropped in silence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from chalicelib.results.files.sheet_headers import ROUND_FIELDS, field_named_by
from chalicelib.results.files.values import Damaged, quoted
from chalicelib.results.files.wall_chart import read_cell
from chalicelib.sheets.columns import IGNORE, SheetColumn, distinct
from chalicelib.sheets.reading import SheetRow, Unreadable
from chalicelib.tournaments.models import MOST_ROUNDS

_MOST_CELLS_A_ROUND = 3  # opponent, colour and result
_TOO_MANY = f"The file has more than {MOST_ROUNDS} rounds, which is the most that we take."


def with_rounds_found(
    columns: list[SheetColumn], rows: Sequence[SheetRow]
) -> tuple[list[SheetColumn], list[SheetRow]]:
    """Where no header names a round, the columns that hold games are the rounds, in order."""
    columns, rows = list(columns), [SheetRow(row.number, list(row.cells)) for row in rows]
    for at in range(len(columns)):
        _join_cells(columns, rows, at)
    unplaced = [c for c in columns if c.field is None and _are_games(c.samples)]
    if any(column.field in ROUND_FIELDS for column in columns):
        if any(_round_named_by(column.header) > MOST_ROUNDS for column in unplaced):
            raise Unreadable(_TOO_MANY)
        return columns, rows
    if len(unplaced) > MOST_ROUNDS:
        raise Unreadable(_TOO_MANY)
    rounds = {column.number: field for column, field in zip(unplaced, ROUND_FIELDS, strict=False)}
    return [column.but(field=rounds.get(column.number, column.field)) for column in columns], rows


def unread_rounds(columns: Iterable[SheetColumn]) -> Iterator[str]:
    for column in (each for each in columns if each.field is None and each.samples):
        if _round_named_by(column.header) or _are_games(column.samples):
            name = quoted(column.header) if column.header else column.number
            yield (
                f"Column {name} may be a round, but was not read as one. "
                f"It holds {quoted(column.samples[0])}."
            )


def _round_named_by(header: str) -> int:
    found = re.search(r"[0-9]{1,3}", header)
    is_a_round = header.isdecimal() or field_named_by(re.sub(r"[0-9]+", "1", header)) == "round_1"
    return int(found[0]) if found and is_a_round else 0


def _join_cells(columns: list[SheetColumn], rows: list[SheetRow], at: int) -> None:
    """Some programs give a round several cells under one header."""
    first = columns[at]
    if not _round_named_by(first.header) or first.field == IGNORE:
        return
    after = columns[at + 1 : at + _MOST_CELLS_A_ROUND]
    rest = list(takewhile(lambda column: column.header in ("", first.header), after))
    end = at + 1 + len(rest)
    parts = ((cell.removesuffix(".0") for cell in row.cells[at:end]) for row in rows)
    joined = [re.sub("^--", "-", "".join(each)) for each in parts]
    if _are_games(first.samples) or not _are_games(samples := distinct(joined, 3)):
        return
    for row, cell in zip(rows, joined, strict=True):
        row.cells[at : at + 1] = [cell] if row.cells[at:] else []
    columns[at:end] = [first.but(samples=samples), *(each.but(field=IGNORE) for each in rest)]


def _are_games(samples: list[str]) -> bool:
    def names_an_opponent(cell: str) -> bool:
        try:
            return bool((game := read_cell(cell)) and game.opponent)
        except Damaged:
            return False

    return any(map(names_an_opponent, samples))
