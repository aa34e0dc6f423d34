"""Reads a standings table or a wall chart from a spreadsheet's rows."""

import re
from collections.abc import Sequence
from dataclasses import replace

from chalicelib.core.fields import tidy_line
from chalicelib.results.crosstable import Colour, Crosstable, Game, Participant, score_after
from chalicelib.results.files import values
from chalicelib.results.files.checks import FileReading, checked
from chalicelib.results.files.sheet_headers import ROUND_FIELDS, field_named_by
from chalicelib.results.files.values import Damaged, reading
from chalicelib.results.files.wall_chart import read_cell
from chalicelib.sheets.columns import IGNORE, SheetColumn, header_key, split_header, with_answers
from chalicelib.sheets.reading import SheetRow, Unreadable, read_sheet

Cells = dict[str, str]  # by field

_START_AFTER_A_NAME = re.compile(r" \([0-9]+\)$")
_OTHER_COLOUR = {Colour.WHITE: Colour.BLACK, Colour.BLACK: Colour.WHITE}


def read_table(data: bytes) -> FileReading:
    sheet = read_sheet(data, lambda cell: bool(field_named_by(cell)))
    columns, body = split_header(sheet.rows, field_named_by)
    found = read_with_columns(_with_rounds_found(_with_start_found(columns, body)), list(body))
    return replace(found, warnings=[*filter(None, [sheet.remark]), *found.warnings])


def read_with_columns(columns: list[SheetColumn], rows: list[SheetRow]) -> FileReading:
    """A fault may lie in how a column was understood, so it is a question and not a refusal."""
    try:
        found = _read(columns, rows)
    except Unreadable as refusal:
        found = FileReading(Crosstable(), question=refusal.message)
    return replace(found, columns=columns, rows=rows)


def _with_start_found(columns: list[SheetColumn], rows: Sequence[SheetRow]) -> list[SheetColumn]:
    """A column headed # holds the start numbers if they all differ. Else it may hold places."""
    for column in (each for each in columns if each.header == "#"):
        cells = [cell for row in rows if (cell := row.cell(column.number))]
        are_numbers = all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells)
        if are_numbers and all(each.field != "start" for each in columns):
            return with_answers(columns, {column.number: "start"})
    return columns


def _with_rounds_found(columns: list[SheetColumn]) -> list[SheetColumn]:
    """Where no header names a round, the columns that hold games are the rounds, in order."""
    if any(column.field in ROUND_FIELDS for column in columns):
        return columns
    holding = [c.number for c in columns if c.field is None and _are_games(c.samples)]
    rounds = dict(zip(holding, ROUND_FIELDS, strict=False))
    return [column.but(field=rounds.get(column.number, column.field)) for column in columns]


def _are_games(samples: list[str]) -> bool:
    try:
        return any(game and game.opponent for game in [*map(read_cell, samples)])
    except Damaged:
        return False


def _read(columns: list[SheetColumn], rows: list[SheetRow]) -> FileReading:
    placed = {column.field: column for column in columns if column.field and column.field != IGNORE}
    if not placed.keys() & {"name", "last_name", "lichess_username"}:
        raise Unreadable("No column is known to hold the players' names. Head it “Name”.")
    if not placed.keys() & {"points", "rank", *ROUND_FIELDS}:
        raise Unreadable("No column is known to hold points, places or rounds. Head one “Points”.")
    header = {field: header_key(column.header) for field, column in placed.items()}
    players: dict[str, Participant] = {}
    left_out = []
    for row in rows:
        cells = {field: row.cell(column.number) for field, column in placed.items()}
        if _is_remark(row, cells) or {f: header_key(c) for f, c in cells.items()} == header:
            left_out.append(str(row.number))
            continue
        with reading(f"Row {row.number}"):
            players[f"Row {row.number}"] = _player(len(players) + 1, cells)
    found = checked(_completed(_numbered(players)))
    if left_out:
        found.warnings.append(f"Rows with no player were left out: {', '.join(left_out[:20])}.")
    return found


def _is_remark(row: SheetRow, cells: Cells) -> bool:
    """Such as a footer, or the line of ratings and running totals under a wall chart's player."""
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
        stated_rank=values.read_rating(cell("rank").lstrip("=T-")),
        team=tidy_line(cell("team"))[:120] or None,
        board=values.read_rating(cell("board")),
        fide_id=values.read_id(cell("fide_id")),
        uscf_id=values.read_id(cell("uscf_id")),
        lichess_username=tidy_line(cell("lichess_username"))[:50] or None,
    )


def _numbered(players: dict[str, Participant]) -> dict[str, Participant]:
    """A blank rank shares the one above. Cells name opponents by start number or by row."""
    rank = None
    for where, player in players.items():
        rank = player.stated_rank or rank
        players[where] = replace(player, stated_rank=rank)
    by_row = {where: replace(p, start=n) for n, (where, p) in enumerate(players.items(), 1)}
    return max(players, by_row, key=_mutual_games)


def _completed(players: dict[str, Participant]) -> dict[str, Participant]:
    """Rounds that name no opponent are only scores. A game's one colour gives the other."""
    if not any(game.opponent for player in players.values() for game in player.games.values()):
        return {where: _as_points(player) for where, player in players.items()}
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


def _mutual_games(players: dict[str, Participant]) -> int:
    games = {(n, p.start, g.opponent) for p in players.values() for n, g in p.games.items()}
    return sum((number, theirs, mine) in games for number, mine, theirs in games)
