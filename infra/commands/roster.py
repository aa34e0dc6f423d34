from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from chalicelib.core.errors import Problem
from chalicelib.rosters.matching.preview import preview
from chalicelib.rosters.reading.findings import state_of
from chalicelib.rosters.reading.layout import Layout
from chalicelib.rosters.reading.open_roster import OpenedRoster, open_roster
from chalicelib.rosters.reading.row_reader import shown_player
from chalicelib.sheets.columns import with_answers
from chalicelib.sheets.dates import DateOrder
from chalicelib.sheets.encodings import Encoding
from chalicelib.sheets.limits import MOST_BYTES
from chalicelib.sheets.spellings import LABELS
from infra.commands.output import print_json, print_table
from infra.errors import CommandError

Json = dict[str, Any]


def show_roster(
    path: Path,
    answers: list[str],
    dates: str | None,
    *,
    tabs: list[str],
    encoding: str | None,
    surname_first: bool,
    as_json: bool,
) -> None:
    if encoding and encoding not in list(Encoding):
        raise CommandError(f"--encoding {encoding}: give one of {', '.join(Encoding)}.")
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        opened = open_roster(data, tabs=tabs, encoding=Encoding(encoding) if encoding else None)
    except Problem as problem:
        raise CommandError(problem.message) from None
    layout = opened.layout(datetime.now(UTC).year, custom={}, remembered={})
    fields = dict(_answer(each, len(layout.columns)) for each in answers)
    order = DateOrder(dates.replace("-", "_")) if dates else None
    columns = [column.but(date_order=order) for column in with_answers(layout.columns, fields)]
    result = _result(opened, layout.but(columns=columns, surname_first=surname_first))
    if as_json:
        print_json(result)
    else:
        _print_tables(result)


def _answer(typed: str, columns: int) -> tuple[int, str]:
    number, _, field = typed.partition("=")
    if not number.isdecimal() or len(number) > 3 or not 1 <= int(number) <= columns:
        raise CommandError(f"--column {typed}: give a column number from 1 to {columns}.")
    if field not in LABELS:
        raise CommandError(f"--column {typed}: the field must be one of {', '.join(LABELS)}.")
    return int(number), field


def _result(opened: OpenedRoster, layout: Layout) -> Json:
    rows = [
        {
            "state": state_of(reading.findings),
            "notes": [finding.text for finding in reading.findings],
            "player": shown_player(reading.player, reading.email)
            | ({"section": reading.section} if reading.section else {}),
            "number": row.number,
        }
        for row, reading in zip(opened.rows, preview(layout, opened.rows), strict=True)
    ]
    columns = [each.model_dump(include={"number", "header", "field"}) for each in layout.columns]
    remarks = [*opened.remarks, *_on_dates(layout)]
    if encoding := opened.choices.encoding:
        remarks.append(
            f"Accented letters are read as {encoding}. If any are wrong, add --encoding."
        )
    return {"columns": columns, "rows": rows, "remarks": remarks}


def _on_dates(layout: Layout) -> list[str]:
    column = layout.placed.get("birth_date")
    if not column or not column.has_slashed_dates:
        return []
    if not column.dates_go:
        return [f"{column.day_first_example} puts the day first. If all do, add --dates day-first."]
    return [f"Dates with slashes are read {column.dates_go.replace('_', ' ')}."]


def _print_tables(result: Json) -> None:
    print_table(
        ["Column", "Header", "Read as"],
        [(each["number"], each["header"], each["field"] or "?") for each in result["columns"]],
    )
    print()
    fields = [field for field in LABELS if any(field in row["player"] for row in result["rows"])]
    print_table(
        ["Row", "State", *(LABELS[field] for field in fields), "Remarks"],
        [
            (
                row["number"],
                row["state"],
                *(row["player"].get(field, "") for field in fields),
                " ".join(row["notes"]),
            )
            for row in result["rows"]
        ],
    )
    for remark in result["remarks"]:
        print()
        print_table([remark], [])
