"""Automatic bonuses: who a rule is for, and which rules apply together."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field, ValidationInfo, field_validator, model_validator

from chalicelib.core.fields import Line
from chalicelib.core.models import Command
from chalicelib.seasons.points.conditions import (
    LAST,
    Comparison,
    Condition,
    Match,
    Measure,
    Place,
    select,
)
from chalicelib.seasons.points.decimals import Points, Scores

MOST_RULES = 50
MOST_FILTERS = 10


class Who(StrEnum):
    ALL = "all"
    RANGE = "range"
    TOP = "top"
    FILTERS = "filters"
    ATTENDANCE = "attendance"  # whoever played a game
    UPSET = "upset"


_ASKS = {
    Who.RANGE: ("from_place", "to_place"),
    Who.TOP: ("top",),
    Who.FILTERS: ("match", "when"),
    Who.UPSET: ("min_gap",),
}
_BY_GAMES = (Who.ATTENDANCE, Who.UPSET)


class Play(NamedTuple):
    """What one player did at the board in one section."""

    attended: bool = False
    upsets: tuple[int, ...] = ()  # the gap of each, in rating points


class RuleTerms(Command):
    name: Line = Field(title="rule's name")
    bonus: Points
    stacks: bool = Field(True, description="Whether it applies along with other rules.")
    who: Who = Field(Who.ALL, description="Left out, it follows from the fields that are given.")
    top: int | None = Field(None, ge=1, le=99_999, title="number of players")
    from_place: int | None = Field(None, ge=1, le=99_999, title="first place")
    to_place: Place | None = Field(None, title="last place")
    match: Match = Match.ALL
    when: list[Condition] = Field([], max_length=MOST_FILTERS, title="filters")
    min_gap: int | None = Field(
        None, ge=1, le=3000, title="rating gap", description="The least that makes a win an upset."
    )


class NewRule(RuleTerms):
    @model_validator(mode="before")
    @classmethod
    def _only_what_is_asked(cls, data: object) -> object:
        """A form sends the fields of every choice, and not only those of the chosen one."""
        if not isinstance(data, dict):
            return data
        given = [who for who, names in _ASKS.items() if data.get(names[-1]) or data.get(names[0])]
        chosen = data.get("who") or (given[0] if given else Who.ALL)
        if not data.get("who") and len(given) > 1:
            raise ValueError("Give one of top, from_place with to_place, when, and min_gap.")
        if chosen == Who.FILTERS and not data.get("who") and not data.get("when"):
            chosen = Who.ALL
        unasked = {name for who, names in _ASKS.items() if who != chosen for name in names}
        numbers = dict.fromkeys(["top", "from_place", "to_place", "min_gap"])
        blank: dict[str, object] = {**numbers, "when": []}
        kept = {name: value for name, value in (blank | data).items() if name not in unasked}
        return kept | {"who": chosen} | ({"stacks": True} if chosen in _BY_GAMES else {})

    @field_validator("min_gap")
    @classmethod
    def _is_a_gap(cls, gap: int | None) -> int:
        if gap is None:
            raise ValueError("Enter the rating gap that makes an upset, such as 100.")
        return gap

    @field_validator("top", "from_place", "to_place")
    @classmethod
    def _is_a_place(cls, place: int | str | None, info: ValidationInfo) -> int | str | None:
        if place is None:
            raise ValueError("Enter a place.")
        if isinstance(place, int) and place < (info.data.get("from_place") or 1):
            raise ValueError("The last place cannot come before the first.")
        return place

    @field_validator("when")
    @classmethod
    def _can_be_combined(cls, when: list[Condition], info: ValidationInfo) -> list[Condition]:
        if not when:
            raise ValueError("Add a filter, or give the bonus to all players.")
        if info.data.get("match") is Match.ANY and Measure.PLACE_IN_GROUP in (c.on for c in when):
            raise ValueError(
                "Place in group numbers the players whom the other filters select, "
                "so it needs AND (match all) and not OR."
            )
        return when

    @property
    def goes_by_games(self) -> bool:
        """Such a rule neither holds another back nor is held back."""
        return self.who in _BY_GAMES

    @property
    def always_counts(self) -> bool:
        """Even from a result that is dropped."""
        return self.who is Who.ATTENDANCE

    def times_earned(self, play: Play) -> int:
        if self.min_gap:
            return sum(gap >= self.min_gap for gap in play.upsets)
        return int(self.who is Who.ATTENDANCE and play.attended)

    @property
    def conditions(self) -> list[Condition]:
        ends = [(Comparison.GE, self.from_place), (Comparison.LE, self.top or self.to_place)]
        return self.when or [
            Condition(on=Measure.PLACE, op=op, value=Decimal(place))
            for op, place in ends
            if place and place != LAST
        ]


class Rule(NewRule):
    id: str

    def edited(self, changes: dict[str, object]) -> dict[str, object]:
        """Its terms with these changes, to be checked anew. A change of recipients is whole."""
        terms = self.model_dump(exclude_defaults=True)
        if any(changes.get(name) for who in _ASKS.keys() - {self.who} for name in _ASKS[who]):
            terms = self.model_dump(include={"id", "name", "bonus", "stacks"})
        return terms | changes


def awards(
    scores: Scores, rules: Sequence[Rule], places: Sequence[int] = (), plays: Sequence[Play] = ()
) -> list[list[Rule]]:
    """The rules that apply to each player. `rules` are by priority, highest first."""
    applied: list[list[Rule]] = [[] for _ in scores]
    for rule in (each for each in rules if not each.goes_by_games):
        for position in select(scores, rule.conditions, rule.match, places):
            earlier = applied[position]
            # Whatever followed the first rule stacks, so the first speaks for them all.
            if not earlier or (rule.stacks and earlier[0].stacks):
                earlier.append(rule)
    if by_games := [rule for rule in rules if rule.goes_by_games]:
        for position, play in enumerate(plays):
            applied[position] += earned_by(play, by_games)
    return applied


def earned_by(play: Play, rules: Iterable[Rule]) -> list[Rule]:
    """Each with its whole bonus, since there may be several upsets."""
    earned = ((rule, rule.times_earned(play)) for rule in rules)
    return [rule.but(bonus=rule.bonus * times) for rule, times in earned if times]
