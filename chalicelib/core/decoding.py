"""Turns outside data into a command, or into messages that a person can follow."""

from collections.abc import Iterator, Sequence
from typing import TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from chalicelib.core.errors import FieldError, Invalid

Model = TypeVar("Model", bound=BaseModel)

# A refusal stays small, however much was wrong.
MOST_ERRORS = 100
_LONGEST_PATH = 200

# By how pydantic's error type starts. The first match wins.
_MESSAGES = {
    "required": "Enter the {label}.",
    "value_error": "{error}",
    "string_too_long": "Keep the {label} to {max_length} characters.",
    "string_pattern": "Check the {label}.",
    "string": "Enter the {label} as text.",
    "int": "Enter the {label} as a whole number.",
    "greater_than_equal": "The {label} must be at least {ge}.",
    "less_than_equal": "The {label} can be at most {le}.",
    "datetime": "Enter the {label} as a real date and time, such as 2027-03-14T09:30.",
    "date": "Enter the {label} as a real date, such as 2027-03-14.",
    "enum": "Choose the {label}: {expected}.",
    "too_short": "Add at least {min_length} to the {label}.",
    "too_long": "There can be at most {max_length} {label}.",
    "extra_forbidden": "There is no field called “{name}”.",
    "": "Check the {label}. {reason}.",
}


def decode(model: type[Model], data: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as refusal:
        errors = refusal.errors(include_url=False)[:MOST_ERRORS]
        raise Invalid.fields([_explain(model, error) for error in errors]) from None


def _explain(model: type[BaseModel], error: ErrorDetails) -> FieldError:
    unanswered = error["type"] == "missing" or error["input"] is None
    code = "required" if unanswered and error["type"] != "extra_forbidden" else error["type"]
    template = next(text for start, text in _MESSAGES.items() if code.startswith(start))
    path = ".".join(map(str, error["loc"]))[:_LONGEST_PATH]
    words = {"label": _label(model, error["loc"]), "name": path, "reason": error["msg"]}
    message = template.format(**words, **error.get("ctx", {}))
    return FieldError(path, code if code == "required" else "invalid", message)


def _label(model: type[BaseModel], path: Sequence[int | str]) -> str:
    """The field's title, else its name."""
    label = "request"
    for name in (step for step in path if isinstance(step, str)):
        if field := model.model_fields.get(name):
            label = field.title or name.replace("_", " ")
            model = next(_models_in(field.annotation), model)
    return label


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    for inner in get_args(annotation):
        yield from _models_in(inner)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
