from datetime import datetime
from enum import StrEnum

from chalicelib.core.errors import Invalid, NotFound
from chalicelib.core.models import Record, Value, find
from chalicelib.core.money import Money
from chalicelib.prizes.awarding.terms import Method, PrizeRules
from chalicelib.prizes.criteria import Criteria
from chalicelib.results.packing import Packed

MOST_CATEGORIES = 100
MOST_EXCLUSIONS = 500


class Category(Value):
    id: str
    name: str
    by_hand: bool = False
    criteria: Criteria = Criteria()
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
    erased_ids: list[str] = []  # for Best Female, as for a category


class Exclusion(Value):
    id: str  # the competitor's
    reason: str


class PrizePlan(Packed):
    """A tournament's categories, prize lists and rules. Version 0 is the empty plan."""

    tournament_id: str
    rules: PrizeRules = PrizeRules.LISTS
    cumulative: bool = False
    withdrawn_eligible: bool = False
    based_on_target: int | None = None
    based_on_entries: int | None = None  # None: the players in the standings
    scale_up: bool = False
    categories: list[Category] = []
    lists: list[PrizeList] = []
    exclusions: list[Exclusion] = []

    def category(self, category_id: str | None, *, field: str | None = None) -> Category:
        """An unknown id is an error at `field` if a form chose it, and otherwise not found."""
        if category := find(self.categories, category_id):
            return category
        if field:
            raise Invalid.at(field, "unknown_category", "Choose one of the categories.")
        raise NotFound("category")

    def prize_list(self, list_id: str) -> PrizeList:
        if prize_list := find(self.lists, list_id):
            return prize_list
        raise NotFound("prize list")


class PayoutStatus(StrEnum):
    PAID = "paid"
    UNCLAIMED = "unclaimed"


class PaidBy(StrEnum):
    CASH = "cash"
    CHECK = "check"
    TRANSFER = "transfer"
    OTHER = "other"


class Payout(Record):
    """What became of one winner's prizes. It stands, whatever later happens to the awards."""

    tournament_id: str
    competitor_id: str
    name: str | None = None  # only where there is no entry to read it from
    status: PayoutStatus
    amount: Money
    paid_by: PaidBy | None = None
    note: str | None = None
    year: int  # in the tournament's time zone
    at: datetime
    by: str

    @property
    def payee(self) -> str:
        """For when no entry is found."""
        return self.name or "A deleted entry"
