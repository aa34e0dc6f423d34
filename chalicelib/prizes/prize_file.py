"""The input of `clubknight prizes`: an event's final ranking and its prize lists."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from chalicelib.core.fields import Line
from chalicelib.core.models import Command
from chalicelib.core.money import Currency
from chalicelib.core.numbers import Number
from chalicelib.prizes.awarding.joint_places import with_joint_places
from chalicelib.prizes.awarding.terms import (
    MOST_LISTS,
    MOST_PLACES,
    BasedOn,
    Contest,
    Method,
    Placed,
    PrizeRules,
    Terms,
)
from chalicelib.prizes.awarding.wording import ordinal

MOST_PLAYERS = 10_000
LAST_IS_NO_TROPHY = "For ties to have trophies, the last place must be one. Enter 0 for it."

Figure = Annotated[Number, Field(ge=0, le=10**9, decimal_places=2)]
CategoryName = Annotated[Line, AfterValidator(str.casefold)]
MedalScore = Annotated[Number, Field(ge=0, le=100, decimal_places=2)]
Percent = Annotated[int, Field(ge=0, le=100)]
_LOWER = BeforeValidator(lambda typed: str(typed).lower())
_UPPER = BeforeValidator(lambda typed: str(typed).upper())


def never_rising(amounts: Sequence[Decimal]) -> Sequence[Decimal]:
    for place, (above, below) in enumerate(pairwise(amounts), 2):
        if below > above:
            raise ValueError(f"{ordinal(place)} place cannot pay more than the place above it.")
    return amounts


class _Part(Command):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Player(_Part):
    id: Line
    rank: int = Field(ge=1)
    points: Number = Field(ge=-(10**9), le=10**9, decimal_places=20)
    categories: list[CategoryName] = []
    excluded: Line | None = None  # the reason


class _BasedOn(_Part):
    target: int = Field(ge=1, le=10**6)
    entries: int = Field(ge=0, le=10**6)
    scale_up: bool = False
    guaranteed_percent: Percent | None = None


class _List(_Part):
    id: Line
    category: CategoryName | None = None
    amounts: Annotated[list[Figure], AfterValidator(never_rising), Field(max_length=MOST_PLACES)]
    method: Annotated[Method, _LOWER] = Method.PLACE
    minimum_share: Figure | None = None
    on_top: bool = False
    guaranteed: bool | Annotated[int, Field(ge=0)] = False  # all of it, or so many places
    based_on: _BasedOn | None = None  # as for a section that has its own target
    trophies_for_ties: bool = False
    medal_score: MedalScore | None = None

    @model_validator(mode="after")
    def _ties_need_a_trophy(self) -> Self:
        if self.trophies_for_ties and self.amounts[-1:] != [0]:
            raise ValueError(LAST_IS_NO_TROPHY)
        return self


def _no_id_twice(parts: Sequence[_Player | _List]) -> Sequence[_Player | _List]:
    for twice, count in Counter(part.id for part in parts).most_common(1):
        if count > 1:
            raise ValueError(f"The id “{twice}” is used more than once.")
    return parts


class PrizeFile(_Part):
    currency: Annotated[Currency, _UPPER] = Currency.USD
    rules: Annotated[PrizeRules, _LOWER] = PrizeRules.LISTS
    cumulative: bool = False
    players: Annotated[list[_Player], AfterValidator(_no_id_twice), Field(max_length=MOST_PLAYERS)]
    lists: Annotated[list[_List], AfterValidator(_no_id_twice), Field(max_length=MOST_LISTS)]
    based_on: _BasedOn | None = None
    limits: dict[CategoryName, Figure] = {}

    def contests(self) -> list[Contest]:
        """Players of equal rank and points share a place."""
        rankings: dict[str | None, list[Placed]] = {each.category: [] for each in self.lists}
        players = sorted(self.players, key=lambda each: each.rank)
        ranking = with_joint_places(
            (
                Placed(p.id, p.id, n, Fraction(p.points), steps=[("rank", p.rank)]),
                (p.rank, p.points),
            )
            for n, p in enumerate(players, 1)
        )
        for player, placed in zip(players, ranking, strict=True):
            for category in rankings.keys() & {None, *player.categories}:
                rankings[category].append(placed)
        return [
            Contest(
                id=each.id,
                name=each.id,
                amounts=[_minor(amount) for amount in each.amounts],
                ranking=rankings[each.category],
                method=each.method,
                minimum_share=_minor(each.minimum_share or Decimal()),
                is_class=each.category is not None,
                on_top=each.on_top,
                guaranteed=len(each.amounts) if each.guaranteed is True else each.guaranteed,
                based_on=BasedOn(**dict(each.based_on)) if each.based_on else None,
                trophies_for_ties=each.trophies_for_ties,
                medal_score=None if each.medal_score is None else Fraction(each.medal_score),
            )
            for each in self.lists
        ]

    def terms(self) -> Terms:
        return Terms(
            currency=self.currency,
            rules=self.rules,
            cumulative=self.cumulative,
            based_on=BasedOn(**dict(self.based_on)) if self.based_on else None,
            limits={
                player.id: _minor(min(self.limits[category] for category in limited))
                for player in self.players
                if (limited := self.limits.keys() & player.categories)
            },
            barred={player.id: player.excluded for player in self.players if player.excluded},
        )


def _minor(amount: Decimal) -> int:
    return int(amount * 100)
