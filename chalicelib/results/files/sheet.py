"""Reads a standings table or a wall chart from a spreadsheet's rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chalicelib.core.fields import tidy_line
from chalicelib.core.words import say_points
from chalicelib.results.crosstable import Colour, Crosstable, Game, Participant, score_after
from chalicelib.results.files import values
from chalicelib.results.files.checks import FileReading, checked
from chalicelib.results.files.round_columns import unread_rounds, with_rounds_found
from chalicelib.results.files.sections import FileSections
from chalicelib.results.files.sheet_headers import LABELS, ROUND_FIELDS, field_named_by
from chalicelib.results.files.values import reading
from chalicelib.results.files.wall_chart import read_cell
from chalicelib.sheets.columns import IGNORE, SheetColumn, header_key, split_header, with_answers
from chalicelib.sheets.name_cells import is_total_or_footer
from chalicelib.sheets.reading import SheetRow, Unreadable, read_sheet

Cells = dict[str, str]  # by field

_START_AFTER_A_NAME = re.compile(r" \([0-9]+\)$")
_OTHER_COLOUR = {Colour.WHITE: Colour.BLACK, Colour.BLACK: Colour.WHITE}


def read_table(data: bytes, section: str | None = None) -> FileReading:
    sheet = read_sheet(data, lambda cell: bool(field_named_by(cell)))
    found = read_rows(sheet.rows, section)
    return replace(found, warnings=[*filter(None, [sheet.remark]), *found.warnings])


def read_rows(rows: Sequence[SheetRow], section: str | None = None) -> FileReading:
    columns, body = split_header(rows, field_named_by)
    columns = _with_the_fullest_ratings(_with_start_found(columns, body), body)
    return read_with_columns(*with_rounds_found(columns, body), section)


def read_with_columns(
    columns: list[SheetColumn], rows: list[SheetRow], section: str | None = None
) -> FileReading:
    """A fault may lie in how a column was understood, so it is a question and not a refusal."""
    parts = FileSections(columns, rows)
    chosen = parts.meant_by(section)
    try:
        found = _read(columns, parts.rows_of(chosen))
        found.warnings[:0] = [*parts.left_out(chosen), *unread_rounds(columns)]
    except Unreadable as refusal:
        found = FileReading(Crosstable(), question=refusal.message)
    return replace(found, columns=columns, rows=rows, sections=parts.names, section=chosen)


def _with_the_fullest_ratings(
    columns: list[SheetColumn], rows: Sequence[SheetRow]
) -> list[SheetColumn]:
    def filled(column: SheetColumn) -> int:
        return sum(bool(values.read_rating(row.cell(column.number))) for row in rows)

    ratings = [column for column in columns if field_named_by(column.header) == "rating"]
    fullest = max(ratings, key=filled, default=None)
    if not fullest or fullest.field == "rating":
        return columns
    return with_answers(columns, {fullest.number: "rating"})


def _with_start_found(columns: list[SheetColumn], rows: Sequence[SheetRow]) -> list[SheetColumn]:
    """A column headed # holds the start numbers if they all differ. Else it may hold places."""
    for column in (each for each in columns if each.header == "#"):
        cells = [cell for row in rows if (cell := row.cell(column.number))]
        are_numbers = all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells)
        if are_numbers and all(each.field != "start" for each in columns):
            return with_answers(columns, {column.number: "start"})
    return columns


def _read(columns: list[SheetColumn], rows: list[SheetRow]) -> FileReading:
    placed = {column.field: column for column in columns if column.field and column.field != IGNORE}
    if not placed.keys() & {"name", "last_name", "lichess_username"}:
        raise Unreadable("No column is known to hold the players' names. Head it “Name”.")
    if not placed.keys() & {"points", "rank", *ROUND_FIELDS}:
        raise Unreadable("No column is known to hold points, places or rounds. Head one “Points”.")
    header = {field: header_key(column.header) for field, column in placed.items()}
    players: dict[str, Participant] = {}
    left_out, doubts = [], []
    for row in rows:
        cells = {field: row.cell(column.number) for field, column in placed.items()}
        if _is_remark(row, cells) or {f: header_key(c) for f, c in cells.items()} == header:
            left_out.append(str(row.number))
            continue
        with reading(f"Row {row.number}"):
            players[f"Row {row.number}"] = player = _player(len(players) + 1, cells)
        doubts += [f"Row {row.number}: {doubt}" for doubt in _unread(cells, player)]
    if any(game.opponent for player in players.values() for game in player.games.values()):
        found = checked(_coloured(_numbered(players)), doubts=doubts)
    else:  # rounds that name no opponent are only scores
        scores = {where: _as_points(player) for where, player in _numbered(players).items()}
        found = checked(scores, doubts=[*doubts, *_wrong_sums(players)])
    if left_out:
        found.warnings.append(f"Rows with no player were left out: {', '.join(left_out[:20])}.")
    return found


def _is_remark(row: SheetRow, cells: Cells) -> bool:
    """Such as a footer, or the line of ratings and running totals under a wall chart's player."""
    if is_total_or_footer(_name(cells)) and not (cells.get("rank") or cells.get("start")):
        return True
    return not _name(cells) or (
        sum(map(bool, row.cells)) == 1 and not (row.cells[0] == "" or cells.get("rank"))
    )


def _name(cells: Cells) -> str:
    name, given = _START_AFTER_A_NAME.sub("", cells.get("name", "")), cells.get("first_name", "")
    if name and ("last_name" in cells or given in name):
        return name
    # Beside "Vorname", "Name" is the family name.
    parts = filter(None, [name or cells.get("last_name"), given])
    return ", ".join(parts) or cells.get("lichess_username", "")


def _player(position: int, cells: Cells) -> Participant:
    def cell(field: str) -> str:
        return cells.get(field, "")

    games = {n: read_cell(cell(field)) for field, n in ROUND_FIELDS.items() if cell(field)}
    return Participant(
        start=values.read_whole(cell("start"), "a start number") or position,
        name=values.read_name(_name(cells)),
        rating=values.read_rating(cell("rating")),
        title=values.read_title(cell("title")),
        games={number: game for number, game in games.items() if game},
        stated_points=values.read_points(cell("points")),
        stated_rank=values.read_place(cell("rank")),
        team=tidy_line(cell("team"))[:120] or None,
        board=values.read_place(cell("board")),
        fide_id=values.read_id(cell("fide_id")),
        uscf_id=values.read_id(cell("uscf_id")),
        nwsrs_id=values.read_nwsrs_id(cell("nwsrs_id")),
        lichess_username=tidy_line(cell("lichess_username"))[:50] or None,
    )


def _unread(cells: Cells, player: Participant) -> Iterator[str]:
    read = {
        "rating": player.rating,
        "rank": player.stated_rank,
        "board": player.board,
        "fide_id": player.fide_id,
        "uscf_id": player.uscf_id,
        "nwsrs_id": player.nwsrs_id,
    }
    for field, value in read.items():
        if not value and re.search("[1-9]", cell := cells.get(field, "")):
            yield f"{values.quoted(cell)} was not understood, so {LABELS[field]} is left blank."


def _numbered(players: dict[str, Participant]) -> dict[str, Participant]:
    """A blank rank shares the one above. Cells name opponents by start number or by row."""
    rank = None
    for where, player in players.items():
        rank = player.stated_rank or rank
        players[where] = replace(player, stated_rank=rank)
    by_row = {where: replace(p, start=n) for n, (where, p) in enumerate(players.items(), 1)}
    return max(players, by_row, key=_mutual_games)


def _coloured(players: dict[str, Participant]) -> dict[str, Participant]:
    """A game's one colour gives the other."""
    colours = {(n, p.start): g.colour for p in players.values() for n, g in p.games.items()}

    def coloured(number: int, game: Game) -> Game:
        theirs = colours.get((number, game.opponent or 0))
        return replace(game, colour=_OTHER_COLOUR[theirs]) if theirs and not game.colour else game

    return {
        where: replace(player, games={n: coloured(n, game) for n, game in player.games.items()})
        for where, player in players.items()
    }


def _as_points(player: Participant) -> Participant:
    if player.stated_points is None and player.games:
        player = replace(player, stated_points=score_after(player.games, max(player.games)))
    return replace(player, games={})


def _wrong_sums(players: dict[str, Participant]) -> Iterator[str]:
    for where, player in players.items():
        scored = score_after(player.games, max(player.games, default=0))
        if player.games and (stated := player.stated_points) is not None and stated != scored:
            yield (
                f"{where}: {player.name} is given {say_points(stated)} points, "
                f"but the rounds make {say_points(scored)}. The total counts."
            )


def _mutual_games(players: dict[str, Participant]) -> int:
    games = {(n, p.start, g.opponent) for p in players.values() for n, g in p.games.items()}
    return sum((number, theirs, mine) in games for number, mine, theirs in games)
