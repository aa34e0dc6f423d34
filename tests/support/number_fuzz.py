"""Gives odd numbers to every field of every command. It is run as a process of its own, since
nothing but the kernel can stop a conversion that has begun."""

import json
import random
import resource
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import Annotated

from pydantic import TypeAdapter, ValidationError

import app  # noqa: F401 (with the next line, this imports every command)
import infra.cli  # noqa: F401
from chalicelib.core.models import Command
from chalicelib.core.numbers import parse_json
from chalicelib.prizes import prize_file  # noqa: F401
from chalicelib.seasons.board import season_file  # noqa: F401

CPU_SECONDS = 120
MEMORY_BYTES = 2**31


def spellings(seeded):
    yield from ["1e999999999", "1e-999999999", "0e999999999", "NaN", "1." + "0" * 5000]
    for _ in range(10):
        digits = seeded.randrange(10 ** seeded.randrange(1, 30))
        exponent = seeded.randrange(10 ** seeded.randrange(1, 12))
        yield f"{seeded.choice(['', '-'])}{digits}e{seeded.choice('+-')}{exponent}"


def descendants(model):
    return [each for child in model.__subclasses__() for each in (child, *descendants(child))]


def convert(accepted):
    """As a use case might."""
    if isinstance(accepted, list | dict):
        for each in accepted.values() if isinstance(accepted, dict) else accepted:
            convert(each)
    elif isinstance(accepted, Decimal):
        Fraction(accepted)


def fuzz():
    written = [text for each in spellings(random.Random(1)) for text in (each, json.dumps(each))]
    shapes = ("%s", "[%s]", '{"a": %s}')
    values = [parse_json((shape % text).encode()) for text in written for shape in shapes]
    fields = {
        repr((field.annotation, field.metadata)): field
        for model in descendants(Command)
        for field in model.model_fields.values()
    }
    for field in fields.values():
        adapter = TypeAdapter(Annotated[field.annotation, None, *field.metadata])
        for value in values:
            with suppress(ValidationError):
                convert(adapter.validate_python(value))
    return len(fields)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    print(fuzz())
