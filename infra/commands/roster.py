from pathlib import Path

from chalicelib.core.errors import Problem
from chalicelib.rosters.headers import LABELS
from chalicelib.rosters.reading import open_roster, read_row, shown_player
from chalicelib.sheets.columns import with_answers
from infra.commands.output import print_json, print_table
from infra.errors import CommandError


def show_roster(path: Path, answers: list[str], *, as_json: bool) -> None:
    try:
        columns, lines = open_roster(path.read_bytes())
    except Problem as problem:
        raise CommandError(problem.message) from None
    columns = with_answers(columns, dict(_answer(each, len(columns)) for each in answers))
    readings = [read_row(columns, line) for line in lines]
    if as_json:
        rows = [{"state": r.state, "notes": r.notes, "player": shown_player(r)} for r in readings]
        described = [column.model_dump(exclude={"samples"}) for column in columns]
        print_json({"columns": described, "rows": rows})
        return
    print_table(
        ["Column", "Header", "Read as"], [(c.number, c.header, c.field or "?") for c in columns]
    )
    print()
    print_table(
        ["Row", "State", "Player", "Notes"],
        [
            (line.number, r.state, ", ".join(map(str, shown_player(r).values())), " ".join(r.notes))
            for line, r in zip(lines, readings, strict=True)
        ],
    )


def _answer(typed: str, columns: int) -> tuple[int, str]:
    number, _, field = typed.partition("=")
    if not number.isdecimal() or not 1 <= int(number) <= columns:
        raise CommandError(f"--column {typed}: give a column number from 1 to {columns}.")
    if field not in LABELS:
        raise CommandError(f"--column {typed}: the field must be one of {', '.join(LABELS)}.")
    return int(number), field
