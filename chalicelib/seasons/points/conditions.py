"""Who in one section's standings matches a list of filters."""

import operator
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, WithJsonSchema, field_serializer, model_validator

from chalicelib.core.models import Command
from chalicelib.seasons.points.decimals import Scores, read_points

LAST: Literal["last"] = "last"


class Measure(StrEnum):
    PLACE = "place"
    POINTS = "points"
    PLACE_IN_GROUP = "place_in_group"


class Comparison(StrEnum):
    EQ = "="
    NE = "!="
    LT = "<"
    LE = "<="
    GT = ">"
    GE = ">="
    TIED = "tied"  # on the same points as somebody else


class Match(StrEnum):
    ALL = "all"
    ANY = "any"


def _number_or_last(typed: object) -> Decimal | str:
    return LAST if str(typed).lower() == LAST else read_points(typed)


def _place(typed: object) -> int | str:
    text = str(typed).lower().removesuffix(".0")
    if text == LAST:
        return LAST
    if not (text.isdecimal() and len(text) < 6 and int(text)):
        raise ValueError("Enter a place from 1 up, or LAST.")
    return int(text)


_SCHEMA = WithJsonSchema({"type": ["string", "number"], "examples": [3, LAST]})
Place = Annotated[int | Literal["last"], PlainValidator(_place), _SCHEMA]
Target = Annotated[Decimal | Literal["last"], PlainValidator(_number_or_last), _SCHEMA]


class Condition(Command):
    on: Measure = Field(title="thing to compare")
    op: Comparison = Field(title="comparison")
    value: Target | None = None
    place: Place | None = Field(None, description="Compare with the player in this place.")

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        targets = [target for target in (self.value, self.place) if target is not None]
        if self.op is Comparison.TIED:
            if self.on is not Measure.POINTS or targets:
                raise ValueError("“Equal” goes with points, and takes no number.")
        elif len(targets) != 1:
            raise ValueError("Give either a number or a place to compare with.")
        elif self.on is not Measure.POINTS:
            _place(targets[0])
        return self

    @field_serializer("value")
    def _as_text(self, value: object) -> str | None:
        return None if value is None else str(value)

    @property
    def reference(self) -> int | Literal["last"] | None:
        return LAST if self.value == LAST else self.place


def select(
    scores: Scores, conditions: Sequence[Condition], match: Match, places: Sequence[int] = ()
) -> set[int]:
    """The positions that match, counted from 0. No filter on points matches a missing score."""
    everyone = range(len(scores))
    places = places or range(1, len(scores) + 1)
    refinements = [each for each in conditions if each.on is Measure.PLACE_IN_GROUP]
    found = [
        _matching(each, scores if each.on is Measure.POINTS else places)
        for each in conditions
        if each not in refinements
    ]
    if match is Match.ANY and found:
        return set().union(*found)
    selected = set(everyone).intersection(*found)
    if not refinements:
        return selected
    by_score = any(each.op is Comparison.TIED for each in conditions)
    groups: dict[Decimal | None, list[int]] = defaultdict(list)
    for position in sorted(selected):
        groups[scores[position] if by_score else None].append(position)
    return {
        group[within]
        for group in groups.values()
        for within in set.intersection(
            *(_matching(each, _among(group, places)) for each in refinements)
        )
    }


def _among(group: Sequence[int], places: Sequence[int]) -> list[int]:
    """The group's places among themselves, of which those that were shared still are."""
    first: dict[int, int] = {}
    return [first.setdefault(places[position], n) for n, position in enumerate(group, 1)]


def _matching(condition: Condition, figures: Sequence[Decimal | int | None]) -> set[int]:
    known = [(position, figure) for position, figure in enumerate(figures) if figure is not None]
    if condition.op is Comparison.TIED:
        sharing = Counter(figures)
        return {position for position, figure in known if sharing[figure] > 1}
    target: object = condition.value
    if condition.reference:
        place = len(figures) if condition.reference == LAST else condition.reference
        if place not in range(1, len(figures) + 1) or figures[place - 1] is None:
            return set()
        target = figures[place - 1]
    holds = getattr(operator, condition.op.name.lower())
    return {position for position, figure in known if holds(figure, target)}
