"""Numbers from outside. Eleven characters can spell one of a billion digits, so each is measured
before anything converts it."""

import json
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import Annotated

from pydantic import BeforeValidator

_MOST_DIGITS = 400  # on either side of the point, which leaves room for any float


def parse_json(text: bytes) -> object:
    """Fractions stay exact. A number that is too long stays text, for its field to refuse."""
    return json.loads(text, parse_float=lambda each: each if _is_vast(each) else Decimal(each))


def _is_vast(text: str) -> bool:
    return len(text) > _MOST_DIGITS or abs(Decimal(text).adjusted()) > _MOST_DIGITS


def _measured(typed: object) -> object:
    with suppress(InvalidOperation):  # the field says that it is no number
        if _is_vast(str(typed)):
            raise ValueError("That number has too many digits.")
    return typed


# In a command, use this wherever a bare Decimal would do.
Number = Annotated[Decimal, BeforeValidator(_measured)]
