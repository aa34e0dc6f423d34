"""What goes into a distribution and what comes out. Money is in minor units."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from chalicelib.core.money import Currency

MOST_LISTS = 200
MOST_PLACES = 100


class PrizeRules(StrEnum):
    LISTS = "lists"
    USCHESS = "uschess"


class Method(StrEnum):
    PLACE = "place"
    SHARED = "shared"
    HORT = "hort"


# What orders those on equal points, in turn: each step's name, and one player's figure in it.
Steps = Sequence[tuple[str, object]]


class Placed(NamedTuple):
    """A player or a team, in a ranking."""

    id: str
    name: str
    rank: int  # their position, so no two are equal
    points: Fraction
    scored: bool = True  # if not, the points only keep them in order, and are never shown
    joint: int = 0  # for those who share a place, the rank of the first of them
    steps: Steps = ()
    feat: str = ""  # a sentence on where the points came from, if that is not plain

    @property
    def place(self) -> int:
        return self.joint or self.rank


@dataclass(frozen=True)
class BasedOn:
    target: int
    entries: int
    scale_up: bool = False
    guaranteed_percent: int | None = None
    of: str = ""  # the section or list that it is for, if not the whole fund


@dataclass(frozen=True, eq=False)
class Contest:
    """A prize list, with those who compete for it."""

    id: str
    name: str
    amounts: Sequence[int]  # as advertised, never rising; 0 is a trophy
    ranking: Sequence[Placed]  # best first
    method: Method = Method.PLACE
    minimum_share: int = 0
    is_class: bool = False  # for a category, not for everyone
    on_top: bool = False
    guaranteed: int = 0  # how many places, from the first
    measure: str = "points"  # what the ranking counts. Only like scores can be pooled.
    based_on: BasedOn | None = None  # in place of the whole fund's
    trophies_for_ties: bool = False  # for all who are level with the last place
    medal_score: Fraction | None = None
    remark: str = ""  # on who was left out of the ranking

    def on_score(self, points: Fraction) -> list[Placed]:
        return self._by_score.get(points.as_integer_ratio(), [])

    @cached_property
    def _by_score(self) -> dict[tuple[int, int], list[Placed]]:
        found = defaultdict(list)
        for player in self.ranking:
            found[player.points.as_integer_ratio()].append(player)
        return found


@dataclass(frozen=True)
class Terms:
    currency: Currency
    rules: PrizeRules = PrizeRules.LISTS
    cumulative: bool = False
    based_on: BasedOn | None = None
    limits: Mapping[str, int] = field(default_factory=dict)  # the most that a player may win
    barred: Mapping[str, str] = field(default_factory=dict)  # why a player wins nothing

    def stands_apart(self, contest: Contest) -> bool:
        """Whether winning there costs a player nothing on another list."""
        return contest.on_top or (self.cumulative and self.rules is PrizeRules.LISTS)


class Prize(NamedTuple):
    contest: Contest
    place: int
    amount: int  # after scaling

    @property
    def is_trophy(self) -> bool:
        return not self.contest.amounts[self.place - 1]


@dataclass(eq=False)
class Share:
    """An award in the making, before it is rounded."""

    player: Placed
    contest: Contest
    place: int
    amount: Fraction
    pot: Sequence[Prize]  # what it is paid from
    why: list[str]
    trophy: bool = False
    shared_place: int | None = None  # the best of those on its list who pool with it
    purse: Prize = field(init=False)  # shares with the same purse are rounded together

    def __post_init__(self) -> None:
        self.purse = self.pot[0]


@dataclass(frozen=True)
class Award:
    list_id: str
    place: int
    player: Placed
    amount: int
    trophy: bool
    why: Sequence[str]
    shared_place: int | None = None  # the best among this list's winners who are tied
    medal: bool = False  # a trophy that is for a score, so its place only keeps the order


@dataclass(frozen=True)
class Unawarded:
    list_id: str
    place: int
    amount: int
    trophy: bool
    why: str


@dataclass(frozen=True)
class Distribution:
    awards: list[Award]  # by list, then place
    unawarded: list[Unawarded]
    fund: int  # after scaling
    warnings: list[str]  # what a director should look at before announcing them

    @property
    def total(self) -> int:
        return sum(award.amount for award in self.awards)
