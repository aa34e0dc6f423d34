"""A director's own questions."""

from typing import Any

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.ids import new_code
from chalicelib.core.models import find, replacing
from chalicelib.gateways.context import Context, rereading
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import CustomFieldChanges, NewCustomField
from chalicelib.tournaments.models import MOST_CUSTOM_FIELDS, CustomField, FieldType, Tournament


def custom_field(tournament: Tournament, field_id: str) -> CustomField:
    if field := find(tournament.custom_fields, field_id):
        return field
    raise NotFound("question")


@rereading
def add_field(ctx: Context, tournament_id: str, command: NewCustomField) -> CustomField:
    tournament = directed(ctx, tournament_id)
    if len(tournament.custom_fields) >= MOST_CUSTOM_FIELDS:
        message = f"A tournament has at most {MOST_CUSTOM_FIELDS} questions of its own."
        raise Conflict("limit_reached", message)
    field = _changed(tournament, CustomField(id=new_code(), name=""), command.pick(NewCustomField))
    _save(ctx, tournament, [*tournament.custom_fields, field])
    return field


@rereading
def edit_field(
    ctx: Context, tournament_id: str, field_id: str, command: CustomFieldChanges
) -> CustomField:
    """Answers that have been given stay as they were."""
    tournament = directed(ctx, tournament_id)
    tournament.check_version(command.version)
    field = _changed(tournament, custom_field(tournament, field_id), command.changed())
    _save(ctx, tournament, replacing(tournament.custom_fields, field))
    return field


@rereading
def remove_field(ctx: Context, tournament_id: str, field_id: str) -> None:
    tournament = directed(ctx, tournament_id)
    gone = custom_field(tournament, field_id)
    left = tournament.not_asking(lambda field: field == gone)
    _save(ctx, left, left.custom_fields)


def _save(ctx: Context, tournament: Tournament, fields: list[CustomField]) -> None:
    ctx.table.commit(store.save_tournament(tournament.revised(custom_fields=fields)))


def _changed(tournament: Tournament, before: CustomField, changes: dict[str, Any]) -> CustomField:
    field = before.but(**changes)
    if field.section_id:
        tournament.section(field.section_id, field="section_id")
    if field.payment_option_id and not find(tournament.payment_options, field.payment_option_id):
        raise Invalid.at("payment_option_id", "unknown_option", "Choose one of the entry fees.")
    is_list = field.type is FieldType.PICK_LIST
    if is_list and not field.choices:
        raise Invalid.at("choices", "required", "Enter the choices, one on each line.")
    is_text = field.type in (FieldType.TEXT, FieldType.LONG_TEXT)
    return field.but(
        choices=list(dict.fromkeys(field.choices)) if is_list else [],
        max_length=field.max_length if is_text else None,
    )
