"""The lines of a list that are not players: headings, totals, footers and hidden rows."""

import re

from chalicelib.rosters.reading.findings import Finding, left_out
from chalicelib.sheets.name_cells import is_total_or_footer
from chalicelib.sheets.reading import SheetRow

EXAMPLE_NAME = "Example Player (delete this row)"

_HEADING = re.compile(
    r"#|[\W\d]+$|[^\W\d][\w ]{1,20}:(?: |$)|(?:open|reserve|championship|boys|girls)$"
    r"|(?:u|under) ?\d+\b|k ?[-–] ?\d|kindergarten\b|\d+(?:st|nd|rd|th) grade|team\b"
    r"|(?:room|rm\.?|bus|group|grades?|class|period|division) (?:\d|k\b|[a-d]$)"
    r"|.*\b(?:section|team|class|grade|division|school|elementary|academy|club|roster)$"
    r"|.*\bsection\b|.*['’]s room$|(?:coach|teacher|chaperone)(?:e?s)?\b|wait ?list\b|end of\b"
    r"|[*†]+ ?=|(?:bye|tb[ad])$",
    re.IGNORECASE,
)
_ONE_WORD = re.compile(r"[A-Za-z]+[!:]?")
_WORDS_OF_A_SENTENCE = 9


def why_no_player(row: SheetRow, name: str, section: str, *, is_full: bool) -> Finding | None:
    """In a file that `is_full`, with whole names and details, one word alone is a heading."""
    if row.hidden:
        return left_out("This row is hidden in the workbook.")
    cells = [cell for cell in row.cells if cell and cell != section]
    is_lone_word = is_full and cells == [name] and _ONE_WORD.fullmatch(name)
    if is_lone_word or (_is_no_name(name) if name else _is_a_caption(cells)):
        return left_out("This looks like a heading, a total or a note, and not a player.")
    return None


def _is_no_name(name: str) -> bool:
    name = name[:300]
    is_prose = len(name.split()) >= _WORDS_OF_A_SENTENCE
    return (
        name == EXAMPLE_NAME or is_prose or is_total_or_footer(name) or bool(_HEADING.match(name))
    )


def _is_a_caption(cells: list[str]) -> bool:
    """Without a name, words on their own are one. A player's details are a row in error."""
    if len(cells) <= 1:
        return all("@" not in cell and re.search(r"[^\W\d]{3}", cell) for cell in cells)
    return is_total_or_footer(cells[0])
