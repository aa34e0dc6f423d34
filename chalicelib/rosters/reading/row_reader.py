"""Reads a roster's rows as players. It knows of no event, and does no I/O."""

import re
from collections.abc import Iterator, Mapping

from pydantic import Field

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.core.fields import Email
from chalicelib.core.models import Value
from chalicelib.players.commands import PlayerRecord
from chalicelib.players.models import Gender, PlayerDetails
from chalicelib.players.names import PersonName
from chalicelib.rosters.reading.cells import addresses_in, is_blank, read_birth_date, respell
from chalicelib.rosters.reading.findings import Finding, error, held_back, quoted, warning
from chalicelib.rosters.reading.layout import CUSTOM, Layout
from chalicelib.rosters.reading.name_columns import name_and_title
from chalicelib.rosters.reading.not_players import why_no_player
from chalicelib.sheets.dates import DateOrder, NoSuchDate
from chalicelib.sheets.name_cells import looks_garbled
from chalicelib.sheets.reading import SheetRow
from chalicelib.sheets.spellings import LABELS

NOT_STORED = {"first_name", "last_name", "last_name_prefix", "section", "status"}
# Without a name there is no player, and a wrong grade would misplace one for prizes.
_MUST_BE_RIGHT = {"name", "grade"}
_HAS_WITHDRAWN = re.compile(
    r"(?<!not )(?:withdr|cancel|dropped|removed|scratch)|not (?:attending|coming|playing)"
    r"|^(?:w/?d|drop|out)$|abgemeldet|storniert|annul|retir|afgemeld",
    re.IGNORECASE,
)
_HAS_LEFT = re.compile(
    rf"{_HAS_WITHDRAWN.pattern}|no.?show|absent|wait|pending|inactive|refunded"
    r"|warteliste|attente|espera|wachtlijst",
    re.IGNORECASE,
)
_YES = {"true", "yes", "y", "x", "1"}


class RosterPlayer(PlayerRecord):
    email: Email | None = Field(None, title="email address")


class RowReading(Value):
    """What one row says, and what was wrong with it."""

    player: PlayerDetails  # whose name is empty if it could not be read
    email: str | None = None
    section: str = ""
    has_withdrawn: bool = False
    findings: list[Finding] = []


def shown_player(player: PlayerDetails, email: str | None) -> dict[str, str | int]:
    """The fields that a roster can fill, as a person would write them."""
    values = {**dict(player), "name": str(player.name), "email": email}
    return {field: values[field] for field in LABELS if values.get(field)}


class RowReader:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._placed = layout.placed
        status = self._placed.get("status")
        self._status_is_a_tick = bool(status and _HAS_LEFT.search(status.header))
        name = self._placed.get("name")
        has_full_names = not name or any(" " in each for each in name.samples)
        self._is_full = has_full_names and len(self._placed.keys() - {"section"}) > 1

    def typed(self, row: SheetRow, corrections: Mapping[str, str]) -> dict[str, str]:
        """The row's cells by field, with the director's corrections laid over them."""
        cells = {field: row.cell(column.number) for field, column in self._placed.items()}
        if "name" in corrections:
            cells |= {"first_name": "", "last_name": ""}
        return cells | dict(corrections)

    def date_order(self, field: str) -> DateOrder | None:
        return self._placed[field].dates_go if field in self._placed else DateOrder.MONTH_FIRST

    def read(self, row: SheetRow, corrections: Mapping[str, str]) -> RowReading:
        cells = {
            field: cell
            for field, cell in self.typed(row, corrections).items()
            if not field.startswith(CUSTOM) and not is_blank(field, cell)
        }
        surname_first = self._layout.surname_first and "name" not in corrections
        cells["name"], title = name_and_title(cells, surname_first=surname_first)
        if title and "title" not in corrections:
            cells.setdefault("title", title)
        findings = list(self._remarks(row, cells))
        values = {}
        for field in (field for field in cells if field not in NOT_STORED):
            try:
                values[field] = self._respell(field, cells[field])
            except ValueError as refusal:
                findings.append(_unread(field, cells, str(refusal), type(refusal) is NoSuchDate))
        player, email = _validated(values, cells, findings)
        section = " ".join(cells.get("section", "")[:120].split())
        if not cells["name"] and (why := self._why_no_player(row, cells)):
            findings = [why.but(unticks=False)]  # its cells are not mistakes, nor can it be ticked
        has_withdrawn = bool(_HAS_WITHDRAWN.search(self._status(cells)))
        return RowReading(
            player=player,
            email=email,
            section=section,
            has_withdrawn=has_withdrawn,
            findings=findings,
        )

    def _why_no_player(self, row: SheetRow, cells: Mapping[str, str]) -> Finding | None:
        return why_no_player(row, cells["name"], cells.get("section", ""), is_full=self._is_full)

    def _status(self, cells: Mapping[str, str]) -> str:
        status = cells.get("status", "")
        is_ticked = self._status_is_a_tick and status.lower() in _YES
        return self._placed["status"].header if is_ticked else status

    def _respell(self, field: str, cell: str) -> str:
        if field == "birth_date":
            return read_birth_date(cell, self.date_order(field), self._layout.this_year)
        column = self._placed.get(field)
        if field == "gender" and column:
            if cell.upper() == "M" and column.m_is_female:
                return Gender.FEMALE
            if cell.upper() == "G" and column.g_is_male:
                return Gender.MALE
        return respell(field, cell)

    def _remarks(self, row: SheetRow, cells: Mapping[str, str]) -> Iterator[Finding]:
        name, status = cells["name"], self._status(cells)
        if _HAS_LEFT.search(status):
            yield held_back(
                f"The file says {quoted(status)}. Select the row to register them anyway."
            )
        if reason := self._why_no_player(row, cells):
            yield reason
        elif looks_garbled(name):
            yield warning("The name seems to have been garbled in saving. Check it.", "name")
        if len(addresses_in(cells.get("email", ""))) > 1:
            yield warning("Only the first email address is kept.", "email")


def _validated(
    values: dict[str, str], cells: Mapping[str, str], findings: list[Finding]
) -> tuple[PlayerDetails, str | None]:
    """All that the entry form would take. What it refuses is added to `findings`."""
    try:
        player = decode(RosterPlayer, values)
    except Invalid as refusal:
        findings += [_unread(each.field, cells, each.message) for each in refusal.errors]
        refused = {each.field for each in refusal.errors}
        kept = {field: value for field, value in values.items() if field not in refused}
        player = decode(RosterPlayer, {"name": "?"} | kept)
        if "name" in refused:
            return player.details().but(name=PersonName(family="")), player.email
    return player.details(), player.email


def _unread(field: str, cells: Mapping[str, str], why: str, stops: bool = False) -> Finding:
    if not cells[field]:
        return error(why, field)
    said = f"{LABELS[field]} {quoted(cells[field])}"
    if stops or field in _MUST_BE_RIGHT:
        return error(f"{said}: {why}", field)
    return warning(f"{said} was left blank. {why}", field)
