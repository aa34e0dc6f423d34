"""What a result is worth before bonuses, and how many of a player's results count."""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

from pydantic import Field, ValidationInfo, field_validator, model_validator

from chalicelib.core.models import Command
from chalicelib.seasons.points.decimals import ZERO, Points, Scores, read_points

MOST_PLACES = 500


class BaseKind(StrEnum):
    PLACE = "place"  # a points challenge
    SCORE = "score"  # a cumulative challenge


class Ties(StrEnum):
    ORDER = "order"
    AVERAGE = "average"
    BEST = "best"


class BasePoints(Command):
    kind: BaseKind = Field(BaseKind.SCORE, title="kind of base points")
    table: list[Points] = Field(
        [],
        max_length=MOST_PLACES,
        validate_default=True,
        title="places in the table",
        description="The points for first place, second and so on. Later places score 0.",
    )
    ties: Ties = Field(Ties.ORDER, description="For players who are level on score.")

    @model_validator(mode="before")
    @classmethod
    def _table_goes_with_places(cls, data: object) -> object:
        if not isinstance(data, dict) or not data.get("table"):
            return data
        kind = data.get("kind") or BaseKind.PLACE
        return data | {"kind": kind, "table": [] if kind == BaseKind.SCORE else data["table"]}

    @field_validator("table", mode="before")
    @classmethod
    def _as_typed_on_one_line(cls, table: object) -> object:
        if not isinstance(table, str):
            return table or []
        if re.search(r"\d,\d", table) and re.search(r"[\s;]", table):
            raise ValueError("Put a comma between places, and a point in decimals: 10, 7.5, 5.")
        return [read_points(each) for each in re.findall(r"[^\s,;]+", table)]

    @field_validator("table")
    @classmethod
    def _is_given_if_needed(cls, table: list[Decimal], info: ValidationInfo) -> list[Decimal]:
        if info.data.get("kind") is BaseKind.PLACE and not table:
            raise ValueError("Enter the points for each place, such as 10, 8, 6.")
        return table

    def of(self, scores: Scores, places: Sequence[int] = ()) -> list[Fraction]:
        """Each player's base points, in standings order. With no score, only a place is shared."""
        places = places or range(1, len(scores) + 1)
        table = [*self.table, *[ZERO] * len(scores)][: len(scores)]
        if self.kind is BaseKind.SCORE:
            return _exactly([score or ZERO for score in scores])
        if self.ties is Ties.ORDER:
            return _exactly([table[place - 1] for place in places])
        levels = [
            (score, place if score is None else None)
            for score, place in zip(scores, places, strict=True)
        ]
        covered = defaultdict(list)
        for level, for_place in zip(levels, table, strict=True):
            covered[level].append(for_place)
        shared = {
            level: Fraction(won[0]) if self.ties is Ties.BEST else Fraction(sum(won)) / len(won)
            for level, won in covered.items()
        }
        return [shared[level] for level in levels]


def _exactly(points: Sequence[Decimal]) -> list[Fraction]:
    exact = {each: Fraction(each) for each in set(points)}
    return [exact[each] for each in points]
