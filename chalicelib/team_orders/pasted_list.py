"""Rows pasted from a spreadsheet or an email, read as a roster is. No I/O."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from chalicelib.core.errors import Invalid
from chalicelib.players.grades import read_grade
from chalicelib.rosters.matching.section_names import SectionNames
from chalicelib.rosters.reading.findings import RowState
from chalicelib.rosters.reading.layout import Layout
from chalicelib.rosters.reading.open_roster import OpenedRoster, open_roster
from chalicelib.rosters.reading.row_reader import RowReader, shown_player
from chalicelib.sheets.reading import Unreadable
from chalicelib.team_orders.commands import TeamPlayer
from chalicelib.team_orders.models import MOST_PLAYERS
from chalicelib.tournaments.models import Tournament

# As in an email: "1. Ada Tolbridge - 3rd grade".
_BULLET = re.compile(r"^ *(?:\d{1,3}[.)]|[-*•]) +", re.MULTILINE)
_GRADE_AFTER_A_NAME = re.compile(
    r"(?<=[^\W\d])[ \-–:(]{1,4}((?:grade )?(?:\d\d?(?:st|nd|rd|th)?|K)(?: grade)?)\)? *$",
    re.MULTILINE | re.IGNORECASE,
)


class PastedList(NamedTuple):
    rows: list[dict[str, Any]]
    remarks: list[str]  # on whatever could not be read, so that nothing is lost unseen


def read_pasted(tournament: Tournament, text: str, this_year: int) -> PastedList:
    roster = _opened(text)
    layout = _with_guesses(roster, roster.layout(this_year, {}, {}))
    remarks = [
        f"Column {column.number} was left out. Give it a heading if you need it."
        for column in layout.columns
        if not column.field
    ]
    reader, sections, rows = RowReader(layout), SectionNames(tournament, {}), []
    for row in roster.rows:
        reading = reader.read(row, {})
        faults = [each.text for each in reading.findings if each.state is not RowState.READY]
        section = sections.meant_by(reading.section) if reading.section else None
        if reading.section and not section:
            faults.append(f"There is no section “{reading.section}”.")
        remarks += [f"Line {row.number}: {fault}" for fault in faults]
        if str(reading.player.name) and not reading.has_withdrawn:
            known = shown_player(reading.player, None)
            cells = {name: known[name] for name in known.keys() & TeamPlayer.model_fields.keys()}
            rows.append(cells | {"section_id": section and section.id})
    if not rows:
        message = "We found no names in that. Put each child on a line, with the name first."
        raise Invalid.at("pasted", "no_players", message)
    return PastedList(rows, remarks)


def _opened(text: str) -> OpenedRoster:
    text = _BULLET.sub("", text)
    if not re.search("[\t,;]", text):
        text = _GRADE_AFTER_A_NAME.sub(r"\t\1", text)
    try:
        roster = open_roster(text.encode())
    except Unreadable as refusal:
        raise Invalid.at("pasted", "unreadable", refusal.message) from None
    if len(roster.rows) > 2 * MOST_PLAYERS:
        raise Invalid.at("pasted", "limit_reached", f"A list has at most {MOST_PLAYERS} players.")
    return roster


def _with_guesses(roster: OpenedRoster, layout: Layout) -> Layout:
    """A roster's review asks before it trusts a guess. Here the grid is the review."""
    fields = {each.number: each.field for each in layout.columns}
    for column in layout.columns:
        if not column.field and column.suggestion not in fields.values():
            fields[column.number] = column.suggestion
    if not roster.header.cells:
        unknown = {
            number: [row.cell(number) for row in roster.rows if row.cell(number)]
            for number, field in fields.items()
            if not field
        }
        grades = [number for number, cells in unknown.items() if number > 1 and _are_grades(cells)]
        if len(grades) == 1 and "grade" not in fields.values():
            fields[grades[0]] = "grade"
        if {"name", "last_name"}.isdisjoint(fields.values()):
            words = [n for n, cells in unknown.items() if not (fields[n] or _has_digits(cells))]
            names = ["first_name", "last_name"] if len(words) > 1 else ["name"]
            fields.update(zip(words, names, strict=False))
    return layout.but(columns=[each.but(field=fields[each.number]) for each in layout.columns])


def _are_grades(cells: Sequence[str]) -> bool:
    try:
        return bool([read_grade(cell) for cell in cells])
    except ValueError:
        return False


def _has_digits(cells: Sequence[str]) -> bool:
    return any(re.search(r"\d", cell) for cell in cells)
