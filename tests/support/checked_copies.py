"""`but()` skips validation to be fast. In tests it checks each value against its field's type."""

from functools import cache

from pydantic import TypeAdapter

from chalicelib.core.models import Value


@cache
def _type_of(model, name):
    return TypeAdapter(model.model_fields[name].annotation)


def check_copies():
    unchecked = Value.but

    def but(self, **changes):
        copy = unchecked(self, **changes)
        for name, value in changes.items():
            _type_of(type(self), name).validate_python(value, strict=True)
        return copy

    Value.but = but
