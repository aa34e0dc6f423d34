"""Which of a workbook's tabs are read, and how they become one list."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from chalicelib.sheets.columns import IGNORE, header_key
from chalicelib.sheets.headers import meanings
from chalicelib.sheets.limits import check_size
from chalicelib.sheets.reading import SheetRow
from chalicelib.sheets.spellings import LABELS

_UNNAMED = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|blad|table) ?\d*", re.IGNORECASE)
_ROUND_NUMBER = 1000

_ColumnKey = tuple[str, int]  # what it holds, and how many before it in its tab hold the same


class TabRows(NamedTuple):
    header: SheetRow
    rows: Sequence[SheetRow]


def is_named(tab: str) -> bool:
    return not _UNNAMED.fullmatch(tab)


def usual_tabs(lists: Sequence[str], is_section: Callable[[str], bool]) -> list[str]:
    """Where tabs are named for sections, every one that lists players. Else none stands out."""
    return list(lists) if len(lists) > 1 and any(map(is_section, lists)) else []


def joined(tabs: Mapping[str, TabRows]) -> tuple[TabRows, list[str]]:
    """With like columns lined up, and each tab's name as the section of rows that give none."""
    headers: dict[_ColumnKey, str] = {}
    keys = {name: _keys(tab) for name, tab in tabs.items()}
    for name, tab in tabs.items():
        for number, key in enumerate(keys[name], 1):
            headers.setdefault(key, tab.header.cell(number))
    section = ("section", 0)
    headers.setdefault(section, LABELS["section"])
    check_size(sum(len(tab.rows) for tab in tabs.values()), len(headers))
    rows: list[SheetRow] = []
    remarks = []
    for name, tab in tabs.items():
        start = (rows[-1].number // _ROUND_NUMBER + 1) * _ROUND_NUMBER if rows else 0
        if start:
            remarks.append(f"Row 2 of the tab “{name}” is row {start + 2} here, and so on.")
        for row in tab.rows:
            cells = dict(zip(keys[name], row.cells, strict=False))
            cells[section] = cells.get(section) or name
            lined_up = [cells.get(key, "") for key in headers]
            rows.append(SheetRow(start + row.number, lined_up, row.hidden, name))
    return TabRows(SheetRow(1, list(headers.values())), rows), remarks


def _keys(tab: TabRows) -> list[_ColumnKey]:
    seen: Counter[str] = Counter()
    keys = []
    for number in range(1, max(len(row.cells) for row in [tab.header, *tab.rows]) + 1):
        header = tab.header.cell(number)
        sure = (each.field for each in meanings(header) if each.sure and not each.ask)
        holds = next((field for field in sure if field != IGNORE), header_key(header))
        keys.append((holds, seen[holds]))
        seen[holds] += 1
    return keys
