"""Points are typed as decimals and stay exact. They are rounded only to be shown."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

ZERO = Decimal(0)

Scores = Sequence[Decimal | None]  # in standings order; None for a place that was given alone

_HUNDREDTH = Decimal("0.01")
# After a comma, three digits may be thousands.
_NUMBER = re.compile(r"[+-]?(?=.*[0-9])[0-9]{0,5}(\.[0-9]{1,18}|,[0-9]{1,2})?")


def read_points(typed: object) -> Decimal:
    text = str(typed).strip().replace("−", "-").replace("½", ".5")
    if not _NUMBER.fullmatch(text):
        raise ValueError("Enter points as a number below 100000, such as 1, 0.5 or -0.5.")
    return _trimmed(Decimal(text.replace(",", ".")))


def rounded(points: Fraction | Decimal) -> Decimal:
    """To at most two decimals."""
    numerator, denominator = points.as_integer_ratio()
    return _trimmed((Decimal(numerator) / denominator).quantize(_HUNDREDTH, ROUND_HALF_UP))


def _trimmed(points: Decimal) -> Decimal:
    return Decimal(int(points)) if points == int(points) else points.normalize()


def _in_tenths(points: Decimal) -> Decimal:
    if points * 10 % 1:
        raise ValueError("Use at most one decimal, such as 0.5.")
    return points


Points = Annotated[
    Decimal, BeforeValidator(read_points), WithJsonSchema({"type": "string", "examples": ["0.5"]})
]
Tenths = Annotated[Points, AfterValidator(_in_tenths)]
