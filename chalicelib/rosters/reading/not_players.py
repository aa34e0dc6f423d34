"""The lines of a list that are not players: headings, totals, footers and hidden rows."""

import re

from chalicelib.rosters.reading.findings import Finding, left_out
from chalicelib.sheets.reading import SheetRow

EXAMPLE_NAME = "Example Player (delete this row)"

_TOTAL_OR_FOOTER = re.compile(
    r"(?:sub|grand )?totals?\b|(?:sum|count|average|summe|gesamt|totaal)(?::|\s*\d|$)"
    r"|(?:generated|exported|printed|updated|source|notes?|page)(?::|\s+(?:on|at|by|from|\d))"
    r"|\d+ (?:players|entries|rows|students)\b|.*(?:https?://|www\.)",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"#|[\W\d]+$|[^\W\d][\w ]{1,20}:(?: |$)|(?:open|reserve|championship|boys|girls)$"
    r"|(?:u|under) ?\d+\b|k ?[-–] ?\d|kindergarten\b|\d+(?:st|nd|rd|th) grade|team\b"
    r"|(?:room|bus|group|grades?|class|period|division) (?:\d|k\b|[a-d]$)"
    r"|.*\b(?:section|team|class|grade|division|school|elementary|academy|club|roster)$"
    r"|.*\bsection\b",
    re.IGNORECASE,
)
_WORDS_OF_A_SENTENCE = 9


def why_no_player(row: SheetRow, name: str, section: str) -> Finding | None:
    if row.hidden:
        return left_out("This row is hidden in the workbook.")
    if _is_no_name(name) if name else _is_a_caption([c for c in row.cells if c and c != section]):
        return left_out("This looks like a heading, a total or a note, and not a player.")
    return None


def _is_no_name(name: str) -> bool:
    name = name[:300]
    is_prose = len(name.split()) >= _WORDS_OF_A_SENTENCE
    return (
        name == EXAMPLE_NAME or is_prose or any(p.match(name) for p in (_TOTAL_OR_FOOTER, _HEADING))
    )


def _is_a_caption(cells: list[str]) -> bool:
    """Without a name, words on their own are one. A player's details are a row in error."""
    if len(cells) <= 1:
        return all("@" not in cell and re.search(r"[^\W\d]{3}", cell) for cell in cells)
    return bool(_TOTAL_OR_FOOTER.match(cells[0][:300]))
