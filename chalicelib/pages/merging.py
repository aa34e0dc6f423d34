"""Two people edit one thing. Each form carries what it held when it was opened, so what this
person changed can be laid over what the other saved, and only a clash needs a question.

A thing is one field, or one whole row of a list: a result means nothing apart from its players.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from chalicelib.core.errors import FieldError
from chalicelib.pages.controls import Control

Fields = dict[str, str]

_IN_A_ROW = re.compile(r"(.+?)\.(\d{1,5})\.(.+)")
_NAMING_CELLS = ("player", "white")  # a row with one of these is known by it, wherever it moves


class _Spot(NamedTuple):
    name: str  # of the field, or of the row's list
    row: int | str | None = None


@dataclass(frozen=True)
class _Thing:
    cells: Fields  # a lone field has one, called ""
    position: int = 0

    @property
    def said(self) -> Fields:
        return {cell: value.strip() for cell, value in self.cells.items() if value.strip()}

    @property
    def who(self) -> str | None:
        return next((self.said[cell] for cell in _NAMING_CELLS if cell in self.said), None)


_NOTHING = _Thing({})


def editable(controls: dict[str, Control]) -> Fields:
    """A hidden field of the form itself, such as the price shown, is never another's to change."""
    return {
        name: control.value
        for name, control in controls.items()
        if "." in name or not control.is_hidden
    }


def merge(
    opened: Fields, typed: Fields, saved: dict[str, Control]
) -> tuple[Fields, list[FieldError]]:
    """What to save, and where both changed one thing. There it holds what this person typed."""
    before = _things(opened)
    mine, theirs = _things(typed), _things(editable(saved))
    before, mine, theirs = (_by_who(each, before) for each in (before, mine, theirs))
    kept: dict[_Spot, _Thing] = {}
    clashes: dict[_Spot, _Thing] = {}
    for spot in mine | theirs:
        was, my, their = (each.get(spot, _NOTHING) for each in (before, mine, theirs))
        kept[spot] = their if my.said == was.said else my
        if my.said != was.said and their.said not in (was.said, my.said):
            clashes[spot] = their
    fields: Fields = {}
    errors: list[FieldError] = []
    for spot, prefix in _numbered(kept):
        fields |= {prefix + cell: value for cell, value in kept[spot].cells.items()}
        if spot in clashes:
            errors += _both_values(prefix, kept[spot], clashes[spot], saved)
    return fields, errors


def _things(fields: Fields) -> dict[_Spot, _Thing]:
    things: dict[_Spot, _Thing] = {}
    for name, value in fields.items():
        if found := _IN_A_ROW.fullmatch(name):
            row = int(found[2])
            things.setdefault(_Spot(found[1], row), _Thing({}, row)).cells[found[3]] = value
        else:
            things[_Spot(name)] = _Thing({"": value})
    return things


def _by_who(things: dict[_Spot, _Thing], before: dict[_Spot, _Thing]) -> dict[_Spot, _Thing]:
    """A row in the place of one that has gone is that row, corrected or emptied."""
    present = {_Spot(spot.name, thing.who) for spot, thing in things.items()}
    known = {_Spot(spot.name, thing.who) for spot, thing in before.items()}
    named: dict[_Spot, _Thing] = {}
    for spot, thing in things.items():
        who, replaced = thing.who, before.get(spot, _NOTHING).who
        is_known = who and _Spot(spot.name, who) in known
        if replaced and not is_known and _Spot(spot.name, replaced) not in present:
            who = replaced
        wanted = _Spot(spot.name, who)
        named[wanted if who and wanted not in named else spot] = thing
    return named


def _numbered(things: dict[_Spot, _Thing]) -> Iterator[tuple[_Spot, str]]:
    """Each thing, and how its fields' names start. Empty rows go last, as they are not read."""
    lengths: dict[str, int] = defaultdict(int)
    for spot in sorted(things, key=lambda each: (not things[each].said, things[each].position)):
        if spot.row is None:
            yield spot, spot.name
        else:
            yield spot, f"{spot.name}.{lengths[spot.name]}."
            lengths[spot.name] += 1


def _both_values(
    prefix: str, my: _Thing, their: _Thing, saved: dict[str, Control]
) -> Iterator[FieldError]:
    for cell in my.said | their.said:
        mine, theirs = my.said.get(cell, ""), their.said.get(cell, "")
        if mine != theirs:
            control = saved.get(prefix + cell, Control())
            both = f"someone else saved {control.say(theirs)}, and you have {control.say(mine)}."
            yield FieldError(prefix + cell, "edit_conflict", f"{control.title or 'Here'}: {both}")
