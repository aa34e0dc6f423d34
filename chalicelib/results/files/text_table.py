"""A crosstable printed as text, with a rule under its header, as rows of cells."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from chalicelib.sheets.reading import SheetRow, Unreadable, check_size

Line = tuple[int, str]  # with its number

_RULE = re.compile(r"\s*[-=_+|]{20,}\s*")
_ID_AND_RATING = re.compile(r"([0-9]{8})?\s*/\s*[A-Z]{1,3}:\s*(\w*)")
_WIDEST_LINE = 1000


def is_text_table(lines: list[str]) -> bool:
    top = lines[:40]
    return any(map(_RULE.fullmatch, top)) and any(_is_header(line) for line in top)


def _is_header(line: str) -> bool:
    return not re.search(r"[,;\t]", line) and bool(
        re.search(r"\b(name|player)\b.*\b(pts|points|total|score)\b", line, re.IGNORECASE)
    )


def text_rows(lines: list[str]) -> list[SheetRow]:
    first = next(at for at, line in enumerate(lines) if _is_header(line))
    kept = [
        (number, line.rstrip()[:_WIDEST_LINE])
        for number, line in enumerate(lines[first:], first + 1)
        if line.strip() and not _RULE.fullmatch(line)
    ]
    check_size(len(kept) // 3)
    if again := [number for number, line in kept[1:] if line == kept[0][1]]:
        firsts = [number for number, line in kept if re.match(r"\s*1[\s|.]", line)]
        if firsts[1:]:
            raise Unreadable(
                f"Line {again[0]} begins another section. Save each as a file of its own."
            )
    # Between two pipes is one cell. Vega has pipes only around its rounds.
    cells = [cell.strip() for cell in kept[0][1].split("|")]
    is_ruled = len(cells) > 3 and not any("  " in cell for cell in cells)
    return list(_between_pipes(kept) if is_ruled else _aligned(kept))


def _between_pipes(lines: list[Line]) -> Iterator[SheetRow]:
    """US Chess gives a player two lines. The second has their ID, rating and colours."""
    rows = [SheetRow(n, [cell.strip() for cell in line.split("|")]) for n, line in lines]
    header, *body = (row for row in rows if len(row.cells) > 3)
    if not any(_ID_AND_RATING.match(row.cell(2)) for row in body):
        yield from [header, *body]
        return
    rounds = sum(cell.lower().startswith("round") for cell in header.cells)
    named = [f"Round {number}" for number in range(1, rounds + 1)]
    yield SheetRow(header.number, ["Pair", "Name", "Points", "US Chess ID", "Rating", *named])
    for row, below in zip_longest(body, body[1:], fillvalue=SheetRow(0, [])):
        if not row.cell(1).isdecimal():
            continue
        more = _ID_AND_RATING.match(below.cell(2))
        uscf_id, rating = more.groups("") if more else ("", "")
        games = [row.cell(n) + (below.cell(n) if more else "") for n in range(4, 4 + rounds)]
        yield SheetRow(row.number, [*row.cells[:3], uscf_id, rating, *games])


def _aligned(lines: list[Line]) -> Iterator[SheetRow]:
    """A column begins after a gap that runs down the whole table, if it has a header."""
    header, *rest = ((number, line.replace("|", " ")) for number, line in lines)
    body = [(number, line) for number, line in rest if re.match(r"\s*[0-9]", line)]
    inked = {at for _, line in [header, *body] for at, letter in enumerate(line) if letter != " "}
    outline = "".join("x" if at in inked else " " for at in range(max(inked) + 1))
    blocks = (found.span() for found in re.finditer("x+", outline))
    starts = [start for start, end in blocks if header[1][start:end].strip()]
    spans = list(zip_longest([0, *starts[1:]], starts[1:]))
    for number, line in [header, *body]:
        yield SheetRow(number, [line[start:end].strip() for start, end in spans])
