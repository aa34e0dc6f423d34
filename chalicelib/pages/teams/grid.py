"""The grid in which a coach types or pastes players. It works with JavaScript off."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chalicelib.core.errors import Invalid
from chalicelib.core.words import counted
from chalicelib.gateways.context import Context
from chalicelib.pages.entry_fields import Input, for_players
from chalicelib.pages.forms import Consequences
from chalicelib.players.grades import GRADES
from chalicelib.registrations.models import Entry
from chalicelib.team_orders.enter_list import total_of
from chalicelib.team_orders.models import MOST_PLAYERS
from chalicelib.team_orders.pasted_list import read_pasted
from chalicelib.tournaments.fees.pricing import options_on_offer, ordinary
from chalicelib.tournaments.models import BuiltIn, FieldType, Tournament

Typed = dict[str, Any]

SPARE_ROWS = 10
_ID_LABELS = {"uscf": "US Chess ID", "fide": "FIDE ID", "nwsrs": "NWSRS ID"}


def grid_of(ctx: Context, tournament: Tournament) -> dict[str, object]:
    """What the grid's macro needs: a column for whatever any open section requires, and for
    whatever gets a child a lower fee."""
    sections = [each for each in tournament.sections if not each.closed]
    offered = {each.id: options_on_offer(tournament, each.id, ctx.now()) for each in sections}
    for_a_fee = {name for options in offered.values() for e in options for name in e.limited_by}
    questions = {
        asked.name: replace(asked, hint=None)
        for each in sections
        for asked in for_players(tournament, each, offered[each.id])
        if (asked.required or asked.name in for_a_fee)
        and asked.name not in (BuiltIn.TEAM, BuiltIn.GRADE)
    }
    federations = [body.federation for body in tournament.rated_by] or ["uscf"]
    ids = [Input(f"{each}_id", _ID_LABELS[each], FieldType.TEXT) for each in federations]
    grade = Input("grade", "Grade", FieldType.PICK_LIST, choices=GRADES)
    fees = {each.id: each for options in offered.values() for each in ordinary(options)}
    has_choice = any(len(ordinary(options)) > 1 for options in offered.values())
    return {
        "sections": sections,
        "columns": [grade, *ids, *questions.values()],
        "fees": [(e.id, f"{e.description}, {e.price}") for e in fees.values() if has_choice],
        "spare": SPARE_ROWS,
        "most": MOST_PLAYERS,
    }


def with_rows_changed(
    ctx: Context, tournament: Tournament, typed: Typed
) -> tuple[Typed, list[str]]:
    """The form with the pasted rows added and the removed ones gone, and what was not read."""
    rows = typed["entries"] if isinstance(typed.get("entries"), list) else []
    rows = [row for row in rows if not _is_removed(row)]
    if not str(typed.get("pasted", "")).strip():
        return typed | {"entries": rows}, []
    pasted = read_pasted(tournament, str(typed["pasted"]), ctx.now().year)
    if (count := len(rows) + len(pasted.rows)) > MOST_PLAYERS:
        message = f"That makes {count} players, and a list has at most {MOST_PLAYERS}."
        raise Invalid.at("pasted", "limit_reached", message)
    return typed | {"entries": [*rows, *pasted.rows], "pasted": ""}, pasted.remarks


def _is_removed(row: object) -> bool:
    return isinstance(row, dict) and "remove" in row


def rows_change(typed: Typed) -> bool:
    """The coach sees the rows as they now are before they are checked."""
    rows = typed["entries"] if isinstance(typed.get("entries"), list) else []
    return bool(str(typed.get("pasted", "")).strip()) or any(map(_is_removed, rows))


def as_command(typed: Typed) -> Typed:
    """Without the form's own fields."""
    return {name: value for name, value in typed.items() if name not in ("pasted", "key")}


def to_confirm(tournament: Tournament, entries: Sequence[Entry], verb: str) -> Consequences:
    """Each section and fee with its players, so that a wrong suggestion is seen."""
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.section_id, str(entry.unpaid or "")].append(str(entry.player.name))
    sentences = [
        f"{tournament.section_name(section_id)}, {counted(len(names), 'player')}"
        f"{fee and f' at {fee}'}: {', '.join(names)}"
        for (section_id, fee), names in groups.items()
    ]
    total = total_of(tournament, list(entries))
    button = f"{verb} {counted(len(entries), 'player')}" + (f" for {total}" if total else "")
    return Consequences(sentences, button=button)
