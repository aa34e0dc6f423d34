"""Answers to custom fields. Each is stored as the text that a person would read."""

import re
from collections.abc import Iterable, Mapping
from datetime import date

from chalicelib.core.errors import FieldError
from chalicelib.core.fields import tidy_line, visible
from chalicelib.tournaments.models import CustomField, FieldType

USUAL_LENGTH = 1000
YES, NO = "Yes", "No"

_CHECKBOX = {
    **dict.fromkeys(["yes", "y", "true", "1", "x"], YES),
    **dict.fromkeys(["no", "n", "false", "0"], NO),
}


def read_answer(field: CustomField, typed: str) -> str:
    """Raises ValueError with a message for whoever typed it."""
    text = visible(typed).strip() if field.type is FieldType.LONG_TEXT else tidy_line(typed)
    match field.type:
        case FieldType.NUMBER:
            return _number(text)
        case FieldType.DATE:
            return _date(text)
        case FieldType.CHECKBOX:
            return _one_of(_CHECKBOX, text)
        case FieldType.PICK_LIST:
            return _one_of({choice.casefold(): choice for choice in field.choices}, text)
    if len(text) > (limit := field.max_length or USUAL_LENGTH):
        raise ValueError(f"Keep it to {limit} characters.")
    return text


def _number(text: str) -> str:
    if not re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,6})?", text):
        raise ValueError("Enter a number, such as 12 or 2.5.")
    return text


def _date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise ValueError("Enter a real date, such as 2027-03-14.") from None


def _one_of(choices: Mapping[str, str], text: str) -> str:
    if text.casefold() not in choices:
        raise ValueError(f"Choose one of: {', '.join(dict.fromkeys(choices.values()))}.")
    return choices[text.casefold()]


def read_answers(
    fields: Iterable[CustomField],
    typed: Mapping[str, str | None],
    *,
    earlier: Mapping[str, str],
    by_player: bool,
) -> tuple[dict[str, str], list[FieldError]]:
    """`earlier` with the typed answers laid over it. A director may leave any unanswered."""
    answers, errors = dict(earlier), []
    for field in fields:
        given = typed.get(field.id, earlier.get(field.id))
        try:
            # An answer that has not changed outlives its choice being renamed.
            if given != earlier.get(field.id):
                answers[field.id] = read_answer(field, given) if given else ""
            if by_player:
                answers[field.id] = _as_a_player_must(field, answers.get(field.id, ""))
        except ValueError as refusal:
            code = "invalid" if given else "required"
            errors.append(FieldError(f"answers.{field.id}", code, f"{field.name}: {refusal}"))
    return {field_id: answer for field_id, answer in answers.items() if answer}, errors


def _as_a_player_must(field: CustomField, answer: str) -> str:
    if field.type is FieldType.CHECKBOX:
        if field.required and answer != YES:
            raise ValueError("Check this box to enter.")
        return answer or NO
    if field.required and not answer:
        raise ValueError("Answer this question.")
    return answer
