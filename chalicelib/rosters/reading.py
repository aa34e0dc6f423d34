"""Reads a roster's rows as players. It knows of no event, and does no I/O."""

import re
from collections.abc import Sequence
from enum import StrEnum

from pydantic import Field

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.core.fields import Email
from chalicelib.core.models import Value
from chalicelib.players.commands import PlayerRecord
from chalicelib.players.models import Gender, Title
from chalicelib.players.names import parse_name
from chalicelib.rosters.headers import LABELS, VOCABULARY
from chalicelib.sheets.columns import IGNORE, Column, split_header
from chalicelib.sheets.reading import SheetRow, Unreadable, read_rows

_BLANK = {"", "n/a"}
_NO_NUMBER = {"0", "-", "none", "unrated", "unr", "new", "nr"}
_GENDERS = {
    **dict.fromkeys(["m", "male", "boy"], Gender.MALE),
    **dict.fromkeys(["f", "female", "girl"], Gender.FEMALE),
    Gender.DECLINED.lower(): Gender.DECLINED,
}
_NO_LONGER_ACTIVE = re.compile("withdr|no.?show|wait|pending", re.IGNORECASE)
# Without a name there is no player, and a wrong grade would misplace one for prizes.
_MUST_BE_RIGHT = {"name", "grade"}


class RowState(StrEnum):
    READY = "ready"
    WARNING = "warning"
    ERROR = "error"
    SKIPPED = "skipped"


class RosterPlayer(PlayerRecord):
    email: Email | None = Field(None, title="email address")


class Reading(Value):
    """What one row says, and what was wrong with it."""

    state: RowState = RowState.READY
    notes: list[str] = []
    player: dict[str, str | int] = {}  # in the form that RosterPlayer takes
    section: str = ""
    has_left: bool = False

    def flagged(self, state: RowState, note: str) -> "Reading":
        worst = max(self.state, state, key=list(RowState).index)
        return self.but(state=worst, notes=[*self.notes, note])


def open_roster(data: bytes) -> tuple[list[Column], Sequence[SheetRow]]:
    columns, rows = split_header(read_rows(data), VOCABULARY)
    if not rows:
        raise Unreadable("The file has a header but no players.")
    return columns, rows


def read_row(columns: Sequence[Column], row: SheetRow) -> Reading:
    cells = {
        column.field: row.cell(column.number)
        for column in columns
        if column.field and column.field != IGNORE and row.cell(column.number).lower() not in _BLANK
    }
    reading = Reading(section=cells.pop("section", "")[:120])
    if _NO_LONGER_ACTIVE.search(status := cells.pop("status", "")):
        note = f"The file says “{status[:60]}”. Tick the row to register them anyway."
        reading = reading.flagged(RowState.WARNING, note).but(has_left=True)
    values = {
        field: value for field, cell in _named(cells).items() if (value := _tidy(field, cell))
    }
    return _validated(reading, values)


def _named(cells: dict[str, str]) -> dict[str, str]:
    """One name, with a title that was written before it moved to its own field."""
    given, family = cells.pop("first_name", ""), cells.pop("last_name", "")
    name = f"{family}, {given}" if given and family else cells.get("name", given or family)
    title, _, rest = name.partition(" ")
    if title in Title.__members__ and len(rest.split()) > 1:
        return {"title": title, **cells, "name": rest}
    return {**cells, "name": name}


def _tidy(field: str, cell: str) -> str:
    if field.endswith(("_id", "rating")):
        cell = "" if cell.lower() in _NO_NUMBER else re.sub(r"^([\d,]+)\.0+$", r"\1", cell)
        cell = re.sub(r"[,. \xa0'](?=\d{3}(\D|$))", "", cell)
    if field.endswith("rating"):
        return re.sub(r"(?i)\s*(p\d*|/\d+)$", "", cell)
    if field == "gender":
        return _GENDERS.get(cell.lower(), cell)
    return cell.upper() if field == "title" else cell


def _validated(reading: Reading, values: dict[str, str]) -> Reading:
    try:
        player = decode(RosterPlayer, values)
    except Invalid as refusal:
        for error in refusal.errors:
            typed = values.pop(error.field, "")[:60]
            said = f"{LABELS[error.field]} “{typed}”" if typed else LABELS[error.field]
            if error.field in _MUST_BE_RIGHT:
                reading = reading.flagged(RowState.ERROR, f"{said}: {error.message}")
            else:
                note = f"{said} was left blank. {error.message}"
                reading = reading.flagged(RowState.WARNING, note)
        player = decode(RosterPlayer, {"name": "?"} | values)
    unread = set() if "name" in values else {"name"}
    return reading.but(player=player.model_dump(mode="json", exclude_none=True, exclude=unread))


def shown_player(reading: Reading) -> dict[str, str | int]:
    """The player as a person would write them, with their section."""
    shown = {**reading.player, **({"section": reading.section} if reading.section else {})}
    if name := reading.player.get("name"):
        shown["name"] = str(parse_name(str(name)))
    return shown
