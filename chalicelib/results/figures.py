"""Points and tiebreaks as the API writes them."""

from fractions import Fraction
from typing import Annotated

from pydantic import PlainSerializer, WithJsonSchema

from chalicelib.core.words import say_points

Figure = Annotated[
    Fraction, PlainSerializer(say_points), WithJsonSchema({"type": "string", "examples": ["3.5"]})
]
