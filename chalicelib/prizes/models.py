from datetime import date, datetime
from enum import StrEnum
from fractions import Fraction
from typing import Any

from chalicelib.core.errors import Invalid, NotFound
from chalicelib.core.models import Record, Value, find
from chalicelib.core.money import Money
from chalicelib.players.criteria import Criteria
from chalicelib.prizes.awarding.terms import Method, PrizeRules
from chalicelib.results.packing import Packed
from chalicelib.tournaments.models import Section, Tournament

MOST_CATEGORIES = 100
MOST_EXCLUSIONS = 500
LINE = "line-"  # begins the id of a line of results that has no entry
TEAM = "team-"  # how the id of a competitor that is a team begins


class Category(Value):
    id: str
    name: str
    by_hand: bool = False
    criteria: Criteria = Criteria()
    age_on: date | None = None  # None: the tournament's first day
    entry_ids: list[str] = []  # those assigned by hand
    erased_ids: list[str] = []  # entries that met the criteria until their details were erased
    prize_limit: int | None = None  # minor units, as are all amounts in a plan
    directors_only: bool = False

    @property
    def is_public(self) -> bool:
        """Whether anyone may see who is in it. Gender is for directors alone."""
        return not self.directors_only and not self.criteria.gender


class ListKind(StrEnum):
    GENERAL = "general"
    CATEGORY = "category"
    BEST_FEMALE = "best_female"
    BOARD = "board"
    TEAM = "team"
    SCHOOL = "school"  # a team's players from all sections together
    UPSET = "upset"

    @property
    def is_for_teams(self) -> bool:
        return self in (ListKind.TEAM, ListKind.SCHOOL)


class PrizeList(Value):
    id: str
    name: str | None = None  # None: named after what it is for
    kind: ListKind = ListKind.GENERAL
    section_id: str | None = None  # None: one ranking of the whole tournament
    category_id: str | None = None
    board: int | None = None
    by_performance: bool = False
    amounts: list[int]
    method: Method = Method.PLACE
    minimum_share: int | None = None
    on_top: bool = False
    guaranteed_places: int | None = None
    trophies_for_ties: bool = False
    medal_score: Fraction | None = None
    minimum_team_size: int | None = None
    scores_counted: int | None = None  # for a school. None: as many as for a team.
    erased_ids: list[str] = []  # for Best Female, as for a category

    def is_on_offer(self, tournament: Tournament) -> bool:
        """A list is kept when its section is removed, so that it can be given to another."""
        return not self.section_id or bool(find(tournament.sections, self.section_id))


class SectionTarget(Value):
    """A section whose own entries decide its own prizes."""

    section_id: str
    target: int
    entries: int | None = None  # None: the players in its standings


class SeenAs(Value):
    """How a competitor looked when they were paid or excluded, to know them after a correction."""

    name: str
    is_team: bool = False
    section_id: str | None = None
    quad: int | None = None
    start: int | None = None
    rating: int | None = None
    members: list[str] = []  # a team's scoring players, by their ids


class Exclusion(Value):
    id: str  # the competitor's
    reason: str
    seen_as: SeenAs | None = None


class PrizePlan(Packed):
    """A tournament's categories, prize lists and rules. Version 0 is the empty plan."""

    format: int = 2
    tournament_id: str
    rules: PrizeRules = PrizeRules.LISTS
    cumulative: bool = False
    withdrawn_eligible: bool = False
    based_on_target: int | None = None
    based_on_entries: int | None = None  # None: the players in the standings
    scale_up: bool = False
    guaranteed_percent: int | None = None  # None: half of a large fund
    section_targets: list[SectionTarget] = []
    categories: list[Category] = []
    lists: list[PrizeList] = []
    exclusions: list[Exclusion] = []

    def passes_over(self, tournament: Tournament) -> list[Section]:
        """The sections with no list of their own, where others have one."""
        served = {each.section_id for each in self.lists}
        left = [each for each in tournament.sections if each.id not in served]
        return left if len(left) < len(tournament.sections) else []

    def category(self, category_id: str | None, *, field: str | None = None) -> Category:
        """An unknown id is an error at `field` if a form chose it, and otherwise not found."""
        if category := find(self.categories, category_id):
            return category
        if field:
            raise Invalid.at(field, "unknown_category", "Choose one of the categories.")
        raise NotFound("category")

    def target_of(self, section_id: str | None) -> SectionTarget | None:
        return next((each for each in self.section_targets if each.section_id == section_id), None)

    def prize_list(self, list_id: str) -> PrizeList:
        if prize_list := find(self.lists, list_id):
            return prize_list
        raise NotFound("prize list")


class PayoutStatus(StrEnum):
    PAID = "paid"
    UNCLAIMED = "unclaimed"
    RETURNED = "returned"
    UNDONE = "undone"


class PaidBy(StrEnum):
    CASH = "cash"
    CHECK = "check"
    TRANSFER = "transfer"
    OTHER = "other"


class Occasion(Value):
    name: str
    starts_on: date
    ends_on: date | None = None


class Payout(Record):
    """A line of a tournament's ledger. Lines are only ever added, and each is its own receipt."""

    format: int = 2
    tournament_id: str
    number: int  # from 1 in each tournament
    competitor_id: str  # the same on all of a winner's lines
    name: str | None = None
    seen_as: SeenAs | None = None
    occasion: Occasion | None = None
    prizes: list[str] = []  # all that they had won by then
    trophy: bool | None = None  # whether one was among those
    medal: bool = False
    paid_before: Money | None = None
    status: PayoutStatus
    undoes: list[str] = []  # the ids of earlier lines
    amount: Money
    paid_by: PaidBy | None = None
    note: str | None = None
    year: int  # in the tournament's time zone
    at: datetime
    by: str

    @classmethod
    def upgrade(cls, item: dict[str, Any]) -> dict[str, Any]:
        """Format 1 was a winner's only line, kept under their id, with no word of their prizes."""
        is_team = item["competitor_id"].startswith(TEAM)
        seen_as = {"name": item["name"], "is_team": is_team} if "name" in item else None
        return item | {"number": 0, "seen_as": seen_as}

    @property
    def id(self) -> str:
        return str(self.number or self.competitor_id)

    @property
    def handed_over(self) -> Money:
        """Below zero for money that came back."""
        return self.amount * {PayoutStatus.PAID: 1, PayoutStatus.RETURNED: -1}.get(self.status, 0)
