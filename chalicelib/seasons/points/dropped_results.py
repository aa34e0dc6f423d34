"""How many of a player's results count, and which are dropped."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import Self

from pydantic import Field, field_validator, model_validator

from chalicelib.core.exact import over_one_denominator
from chalicelib.core.models import Command
from chalicelib.seasons.points.decimals import Points
from chalicelib.seasons.points.event_points import EventResult

MOST_EVENTS = 200


class Best(Command):
    """With neither, every result counts."""

    count: int | None = Field(None, ge=1, le=MOST_EVENTS, title="number of results")
    percent: Points | None = Field(None, title="percentage", description="Of completed events.")

    @field_validator("percent")
    @classmethod
    def _is_a_share(cls, percent: Decimal | None) -> Decimal | None:
        if percent is not None and not 0 < percent <= 100:
            raise ValueError("Enter a percentage above 0, and up to 100.")
        return percent

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if self.count and self.percent:
            raise ValueError("Give a number of results or a percentage, not both.")
        return self

    def out_of(self, completed: int) -> int | None:
        if self.percent:
            return max(math.ceil(self.percent * completed / 100), 1)
        return self.count


def best_first(played: Sequence[EventResult]) -> list[EventResult]:
    """By base points, then automatic bonuses. Of two level results, the earlier counts."""
    bases, _ = over_one_denominator(result.base for result in played)
    worths = [(base, each.automatic) for base, each in zip(bases, played, strict=True)]
    order = sorted(range(len(worths)), key=worths.__getitem__, reverse=True)
    return [played[number] for number in order]
