"""The named fields that manual bonuses, and those outside tournaments, are entered under."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import replacing, without
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.seasons import OfSeason
from chalicelib.seasons import store
from chalicelib.seasons.access import to_change
from chalicelib.seasons.commands import LONGEST_CODE, BonusFieldChanges, NewBonusField
from chalicelib.seasons.editing.save_change import save_settings
from chalicelib.seasons.models import MOST_FIELDS, BonusField


@rereading
def add_field(ctx: Context, season_id: str, command: NewBonusField) -> BonusField:
    head = to_change(ctx, season_id)
    fields = head.season.fields
    if len(fields) >= MOST_FIELDS:
        raise Conflict("limit_reached", f"A season has at most {MOST_FIELDS} bonus fields.")
    field = new_field(command, fields)
    save_settings(ctx, head, OfSeason.ADDED_FIELD(name=field.name), fields=[*fields, field])
    return field


def new_field(command: NewBonusField, others: Sequence[BonusField], at: str = "code") -> BonusField:
    code = _free_code(command.code, command.name, others, at)
    return BonusField(id=new_code(), **command.pick(NewBonusField) | {"code": code})


@rereading
def edit_field(
    ctx: Context, season_id: str, field_id: str, command: BonusFieldChanges
) -> BonusField:
    head = to_change(ctx, season_id, command.version)
    fields = head.season.fields
    changes = command.changed()
    field = head.season.field(field_id)
    wanted = changes.pop("code", field.code)
    field = field.but(**changes)
    field = field.but(code=_free_code(wanted, field.name, without(fields, field), "code"))
    save_settings(
        ctx, head, OfSeason.EDITED_FIELD(name=field.name), fields=replacing(fields, field)
    )
    return field


@rereading
def remove_field(ctx: Context, season_id: str, field_id: str) -> BonusField:
    """What was entered under it in events no longer counts."""
    head = to_change(ctx, season_id)
    field = head.season.field(field_id)
    if any(each.field_id == field.id for each in store.get_by_hand(ctx.table, season_id).outside):
        raise Conflict("field_in_use", f"Remove the bonuses under {field.name} first.")
    fields = without(head.season.fields, field)
    save_settings(ctx, head, OfSeason.REMOVED_FIELD(name=field.name), fields=fields)
    return field


def by_code(fields: Sequence[BonusField], code: str, *, at: str) -> BonusField:
    for field in fields:
        if field.code.lower() == code.lower():
            return field
    raise Invalid.at(at, "unknown_field", f"This season has no such field with the code {code}.")


def _free_code(typed: str | None, name: str, others: Sequence[BonusField], at: str) -> str:
    taken = {field.code.lower() for field in others}
    if typed and typed.lower() in taken:
        raise Invalid.at(at, "code_taken", "Another field has that code.")
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    slug = "-".join(re.findall("[a-z0-9]+", plain.replace("'", ""))) or "bonus"
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    codes = (slug[: LONGEST_CODE - len(ending)].rstrip("-") + ending for ending in endings)
    return typed or next(code for code in codes if code not in taken)
