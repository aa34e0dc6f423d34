from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from chalicelib.core.errors import Invalid
from chalicelib.core.fields import Amount, Day, Id, Line
from chalicelib.core.models import Changes, Command, Part, Query, without
from chalicelib.players.criteria import Criteria
from chalicelib.prizes.awarding.terms import MOST_LISTS, MOST_PLACES, Method, PrizeRules
from chalicelib.prizes.models import ListKind, PaidBy
from chalicelib.prizes.prize_file import MedalScore, Percent, never_rising
from chalicelib.tournaments.models import MOST_ENTRIES


def _without_spare_rows(typed: object) -> object:
    while isinstance(typed, list) and typed and typed[-1] is None:
        typed.pop()
    return typed


_TIDIED, _FALLING = BeforeValidator(_without_spare_rows), AfterValidator(never_rising)
Amounts = Annotated[list[Amount], Field(min_length=1, max_length=MOST_PLACES), _TIDIED, _FALLING]
_AmountsIfAny = Annotated[list[Amount], Field(max_length=MOST_PLACES), _TIDIED, _FALLING]


_ASKED_ONLY_FOR = {
    "category_id": ListKind.CATEGORY,
    "board": ListKind.BOARD,
    "by_performance": ListKind.BEST_FEMALE,
    "scores_counted": ListKind.SCHOOL,
}


class NewPrizeList(Command):
    name: Line | None = Field(None, description="Null names it after what it is for.")
    kind: ListKind = Field(ListKind.GENERAL, description="Left out, it follows from the fields.")
    section_id: Id | None = Field(None, description="Null ranks the whole tournament as one.")
    category_id: Id | None = Field(None, description="For a list of the kind `category`.")
    board: int | None = Field(None, ge=1, le=100, description="For a list of the kind `board`.")
    by_performance: bool = Field(False, description="Best Female by performance rating.")
    amounts: _AmountsIfAny = Field(
        [], title="prizes", description="From first place down. 0 is a trophy. Medals need none."
    )
    method: Method = Field(Method.PLACE, description="US Chess rules pool every list instead.")
    minimum_share: Amount | None = Field(None, description="For Shared and Hort.")
    on_top: bool = Field(False, description="Whether it is won on top of other prizes.")
    guaranteed_places: int | None = Field(
        None, ge=0, le=MOST_PLACES, description="How many, from the first, do not scale."
    )
    trophies_for_ties: bool = Field(False, description="For all who tie with the last place.")
    medal_score: MedalScore | None = Field(
        None, title="score for a medal", description="For lists that go by a player's points."
    )
    minimum_team_size: int | None = Field(None, ge=1, le=100, description="For teams and schools.")
    scores_counted: int | None = Field(
        None, ge=1, le=100, description="For a school. Null counts as many as for a team."
    )

    @model_validator(mode="before")
    @classmethod
    def _kind_follows(cls, data: object) -> object:
        if not isinstance(data, dict) or data.get("kind"):
            return data
        kinds = [kind for name, kind in _ASKED_ONLY_FOR.items() if data.get(name)]
        return data | {"kind": kinds[0]} if kinds else data


class PrizeListChanges(NewPrizeList, Changes):
    pass


class ListsForEverySection(Command):
    section_id: Id = Field(title="section", description="The one whose lists the others get.")


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"


class MoveInList(Command):
    """Give one of the two."""

    position: int | None = Field(None, ge=1, le=MOST_LISTS, description="The first is 1.")
    direction: Direction | None = Field(None, description="By one position.")

    def applied(self, parts: list[Part], part: Part) -> list[Part]:
        if bool(self.position) == bool(self.direction):
            raise Invalid.at("position", "required", "Give either a position or a direction.")
        step = -1 if self.direction is Direction.UP else 1
        to = self.position - 1 if self.position else max(parts.index(part) + step, 0)
        others = without(parts, part)
        return [*others[:to], part, *others[to:]]

    def __str__(self) -> str:
        return self.direction or f"to position {self.position}"


class NewSectionTarget(Command):
    section_id: Id = Field(title="section")
    target: int | None = Field(None, ge=1, le=MOST_ENTRIES, description="Null follows the fund.")
    entries: int | None = Field(None, ge=1, le=MOST_ENTRIES, description="Null counts its players.")


class PrizeRuleChanges(Changes):
    rules: PrizeRules
    cumulative: bool = Field(description="Not under US Chess rules.")
    withdrawn_eligible: bool
    based_on_target: int | None = Field(
        ge=1, le=MOST_ENTRIES, title="target", description="Null guarantees the whole fund."
    )
    based_on_entries: int | None = Field(
        ge=1, le=MOST_ENTRIES, title="entries", description="Null counts the standings."
    )
    scale_up: bool
    guaranteed_percent: Percent | None = Field(
        title="guaranteed share", description="Null is half of a fund over 500."
    )
    section_targets: list[NewSectionTarget] = Field(
        max_length=MOST_LISTS, description="An edit replaces all of them."
    )


class NewCategory(Command):
    name: Line = Field(title="category's name")
    by_hand: bool = Field(False, description="Nobody is in it until they are assigned.")
    criteria: Criteria = Field(Criteria(), description="An edit replaces all of them.")
    age_on: Day | None = Field(None, title="date for ages", description="Null is the first day.")
    prize_limit: Amount | None = Field(None, description="The most that each member may win.")
    directors_only: bool = Field(False, description="Keeps its members off public pages.")


class CategoryChanges(NewCategory, Changes):
    pass


class AssignPlayers(Command):
    add: list[Id] = Field([], max_length=MOST_ENTRIES, title="players", description="Entry ids.")
    remove: list[Id] = Field([], max_length=MOST_ENTRIES, title="players")


class NewExclusion(Command):
    competitor_id: Id = Field(title="player", description="An entry's id, or one from the awards.")
    reason: Line


class RecordPayout(Command):
    status: Literal["paid", "unclaimed", "returned"] = "paid"
    amount: Amount | None = Field(None, description="Null is what they are owed, or were overpaid.")
    lines_seen: int | None = Field(
        None,
        ge=0,
        description="How many `lines` the winner had when you looked. Needed once they have been "
        "paid, so that a top-up or a return is not recorded twice.",
    )
    paid_by: PaidBy | None = Field(None, title="way of paying")
    note: Line | None = Field(None, description="Such as a check's number.")


class YearQuery(Query):
    year: int | None = Field(None, ge=1970, le=2200)
