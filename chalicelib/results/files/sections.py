"""A table that holds several sections is read one section at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from chalicelib.results.files.values import quoted
from chalicelib.sheets.columns import SheetColumn, header_key
from chalicelib.sheets.reading import SheetRow, Unreadable

_MOST_NAMED = 10


class FileSections:
    def __init__(self, columns: Sequence[SheetColumn], rows: list[SheetRow]) -> None:
        self._all = rows
        self._rows: dict[str, list[SheetRow]] = defaultdict(list)
        spellings: dict[str, str] = {}
        for column in (each for each in columns if each.field == "section"):
            name = ""
            for row in rows:
                # Some give the name only on a section's first row, and some repeat the header.
                name = row.cell(column.number)[:120] or name
                if name and name != column.header:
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


def _key(name: str) -> str:
    return header_key(name).removesuffix("section").removeprefix("section").replace("under", "u")


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(quoted, names[:_MOST_NAMED])) + (" and more" * (len(names) > _MOST_NAMED))
