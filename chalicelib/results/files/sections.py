"""A table that holds several sections is read one section at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from chalicelib.results.files.values import quoted, read_place
from chalicelib.sheets.columns import SheetColumn, header_key
from chalicelib.sheets.name_cells import is_total_or_footer
from chalicelib.sheets.reading import SheetRow, Unreadable

_MOST_NAMED = 10
_NAMES_A_PLAYER = {"name", "last_name", "lichess_username"}
_UNHEADED = "First table"  # its heading is above the header, or it has none


class FileSections:
    def __init__(self, columns: Sequence[SheetColumn], rows: list[SheetRow]) -> None:
        self._all = rows
        self._rows: dict[str, list[SheetRow]] = defaultdict(list)
        spellings: dict[str, str] = {}
        named = next((each for each in columns if each.field == "section"), None)
        found = _by_column(named, columns, rows) if named else _by_headings(columns, rows)
        for name, row in found:
            self._rows[spellings.setdefault(_key(name), name)].append(row)
        self.names = list(self._rows) if len(self._rows) > 1 else []

    def meant_by(self, wanted: str | None) -> str | None:
        return next((name for name in self.names if wanted and _key(name) == _key(wanted)), None)

    def rows_of(self, name: str | None) -> list[SheetRow]:
        if self.names and not name:
            raise Unreadable(f"The file has the sections {_listed(self.names)}. Choose one.")
        return self._rows[name] if name else self._all

    def left_out(self, name: str | None) -> Iterator[str]:
        if name:
            others = [each for each in self.names if each != name]
            yield f"Only the rows of {quoted(name)} were read, and not those of {_listed(others)}."


def _by_column(
    column: SheetColumn, columns: Sequence[SheetColumn], rows: list[SheetRow]
) -> Iterator[tuple[str, SheetRow]]:
    """Some give the name only on a section's first row, and some repeat the header."""
    name, of_players = "", [each.number for each in columns if each.field in _NAMES_A_PLAYER]
    for row in rows:
        cell = row.cell(column.number)[:120]
        is_footer = is_total_or_footer(cell) and not any(map(row.cell, of_players))
        name = cell if cell and not is_footer else name
        if name and name != column.header:
            yield name, row


def _by_headings(
    columns: Sequence[SheetColumn], rows: list[SheetRow]
) -> Iterator[tuple[str, SheetRow]]:
    """A heading begins a section if the numbers start again under it. Where there are no numbers,
    it has to say that it is one."""
    counter = next((each.number for each in columns if each.field in ("rank", "start")), None)
    name, heading, highest = _UNHEADED, "", 0
    for row in rows:
        cells = [cell for cell in row.cells if cell]
        number = read_place(row.cell(counter)) if counter else None
        # Further right, a lone cell is a player whose place is shared.
        if len(cells) == 1 and (row.cells[0] or "section" in cells[0].lower()):
            heading = cells[0][:120]
        elif not all(row.cell(each.number) == each.header for each in columns):
            starts_again = number == 1 and highest != 1
            if heading and (starts_again if counter else "section" in heading.lower()):
                name, highest = heading, 0
            heading, highest = "", max(highest, number or 0)
            yield name, row


def _key(name: str) -> str:
    key = header_key(name).removesuffix("section").removeprefix("section").replace("under", "u")
    return key + "+" * ("+" in name)


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(quoted, names[:_MOST_NAMED])) + (" and more" * (len(names) > _MOST_NAMED))
