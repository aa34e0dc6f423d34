"""A file's bytes to its layout and the rows that may be players."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import Field

from chalicelib.core.models import Value
from chalicelib.rosters.reading.column_evidence import bears_out
from chalicelib.rosters.reading.column_guessing import place_columns
from chalicelib.rosters.reading.layout import Layout
from chalicelib.rosters.reading.tabs import TabRows, is_named, joined, usual_tabs
from chalicelib.sheets.columns import find_header, header_key
from chalicelib.sheets.delimited import may_be_misread
from chalicelib.sheets.encodings import Encoding
from chalicelib.sheets.headers import meanings
from chalicelib.sheets.reading import SheetRow, Tab, Unreadable, main_tab, read_tabs, unread_tabs
from chalicelib.sheets.workbook import is_workbook


class FileChoices(Value):
    """The ways in which a file could be opened, and the one in which it was."""

    tabs: list[str] = Field([], description="Of a workbook that has several.")
    tabs_read: list[str] = []
    encoding: Encoding | None = Field(None, description="Set only where it is in doubt.")

    @property
    def are_open(self) -> bool:
        return bool(self.tabs or self.encoding)


@dataclass(frozen=True)
class OpenedRoster:
    header: SheetRow
    rows: Sequence[SheetRow]
    remarks: list[str]  # about what was not read
    choices: FileChoices

    def layout(
        self, this_year: int, custom: Mapping[str, str], remembered: Mapping[str, str]
    ) -> Layout:
        columns = place_columns(self.header, self.rows, custom, remembered)
        return Layout(columns=columns, this_year=this_year)


def open_roster(
    data: bytes,
    custom_names: Sequence[str] = (),
    *,
    tabs: Sequence[str] = (),
    encoding: Encoding | None = None,
    is_section: Callable[[str], bool] = is_named,
) -> OpenedRoster:
    custom = set(map(header_key, custom_names)) - {""}

    def is_header(cell: str) -> bool:
        # A lone letter is more often a value, such as a section or a gender.
        return len(cell) > 1 and (bool(meanings(cell)) or header_key(cell[:300]) in custom)

    every = read_tabs(data, encoding)
    for name in set(tabs) - every.keys():
        raise Unreadable(f"The file has no tab “{name}”.")
    lists = [name for name, tab in every.items() if tab.is_headed(_is_over_names)]
    chosen = [name for name in every if name in tabs] or usual_tabs(lists, is_section)
    chosen = chosen or [main_tab(every, is_header)]
    read = {name: _under_its_header(every[name], is_header) for name in chosen}
    if not any(each.rows for each in read.values()):
        raise Unreadable("The file has a header but no players.")
    remarks = [unread_tabs(chosen, every), *(_on_header(n, every, read[n].header) for n in chosen)]
    whole = read[chosen[0]]
    if len(chosen) > 1 or (len(lists) > 1 and is_section(chosen[0])):
        whole, numbering = joined(read)
        remarks += numbering
    choices = FileChoices(tabs=list(every), tabs_read=chosen) if len(every) > 1 else FileChoices()
    if not is_workbook(data) and (encoding or may_be_misread(data)):
        choices = FileChoices(encoding=encoding or Encoding.WESTERN)
    return OpenedRoster(whole.header, whole.rows, list(filter(None, remarks)), choices)


def _is_over_names(cell: str) -> bool:
    return any(each.field in ("name", "last_name") for each in meanings(cell))


def _under_its_header(tab: Tab, is_header: Callable[[str], bool]) -> TabRows:
    header, body = find_header(tab.read(), is_header)
    # Lists that were pasted together repeat their header.
    rows = [row for row in body if row.cells != header.cells]
    if len(header.cells) == 1 and _are_names_cut_at_their_comma(rows):
        rows = [replace(row, cells=[", ".join(row.cells)]) for row in rows]
    return TabRows(header, rows)


def _on_header(name: str, every: Mapping[str, Tab], header: SheetRow) -> str | None:
    where = f" in “{name}”" if len(every) > 1 else ""
    if not header.cells:
        return f"No header row was found{where}, so every row is read as a player."
    if header is not every[name].top[0]:
        return f"Row {header.number}{where} is the header. What is above it was left out."
    return None


def _are_names_cut_at_their_comma(rows: Sequence[SheetRow]) -> bool:
    """A typed list of "Tolbridge, Ada" has no quotation marks, so it looks like two columns."""
    cut = [row.cells for row in rows if len(row.cells) > 1]
    halves = [cell for cells in cut for cell in cells]
    family_names = sum(len(cells) == 2 and len(cells[0].split()) == 1 for cells in cut)
    return 2 * family_names > len(cut) and bears_out("name", halves)
