"""A file's bytes to its layout and the rows that may be players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chalicelib.rosters.reading.column_evidence import bears_out
from chalicelib.rosters.reading.column_guessing import place_columns
from chalicelib.rosters.reading.layout import Layout
from chalicelib.sheets.columns import find_header, header_key
from chalicelib.sheets.headers import meanings
from chalicelib.sheets.reading import SheetRow, Unreadable, read_sheet


@dataclass(frozen=True)
class OpenedRoster:
    header: SheetRow
    rows: Sequence[SheetRow]
    remarks: list[str]  # about what was not read

    def layout(
        self, this_year: int, custom: Mapping[str, str], remembered: Mapping[str, str]
    ) -> Layout:
        columns = place_columns(self.header, self.rows, custom, remembered)
        return Layout(columns=columns, this_year=this_year)


def open_roster(data: bytes, custom_names: Sequence[str] = ()) -> OpenedRoster:
    custom = set(map(header_key, custom_names)) - {""}

    def is_header(cell: str) -> bool:
        # A lone letter is more often a value, such as a section or a gender.
        return len(cell) > 1 and (bool(meanings(cell)) or header_key(cell[:300]) in custom)

    sheet = read_sheet(data, is_header)
    header, body = find_header(sheet.rows, is_header)
    # Lists that were pasted together repeat their header.
    rows = [row for row in body if row.cells != header.cells]
    if not rows:
        raise Unreadable("The file has a header but no players.")
    remarks = [sheet.remark] if sheet.remark else []
    if not header.cells:
        remarks.append("No header row was found, so every row is read as a player.")
    elif header is not sheet.rows[0]:
        remarks.append(f"Row {header.number} is the header. What is above it was left out.")
    if len(header.cells) == 1 and _are_names_cut_at_their_comma(rows):
        rows = [SheetRow(row.number, [", ".join(row.cells)]) for row in rows]
    return OpenedRoster(header, rows, remarks)


def _are_names_cut_at_their_comma(rows: Sequence[SheetRow]) -> bool:
    """A typed list of "Tolbridge, Ada" has no quotation marks, so it looks like two columns."""
    cut = [row.cells for row in rows if len(row.cells) > 1]
    halves = [cell for cells in cut for cell in cells]
    family_names = sum(len(cells) == 2 and len(cells[0].split()) == 1 for cells in cut)
    return 2 * family_names > len(cut) and bears_out("name", halves)
