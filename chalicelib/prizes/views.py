"""A prize plan, as its directors see it."""

from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.core.money import Money
from chalicelib.players.criteria import Criteria
from chalicelib.prizes.awarding.terms import Method, PrizeRules
from chalicelib.prizes.awarding.wording import say_offer
from chalicelib.prizes.models import Category, Exclusion, ListKind, PrizeList, PrizePlan
from chalicelib.prizes.titles import title_of
from chalicelib.tournaments.models import Tournament

_VERSION = "Of the tournament's prize lists, categories and rules together."


def in_decimals(minor: int | None, tournament: Tournament) -> str | None:
    return None if minor is None else Money(minor=minor, currency=tournament.currency).decimal


class PrizeListView(View):
    id: str
    title: str = Field(description="As pages show it.")
    name: str | None
    kind: ListKind
    section_id: str | None
    category_id: str | None
    board: int | None
    by_performance: bool
    amounts: list[str]
    in_words: str
    method: Method
    minimum_share: str | None
    on_top: bool
    guaranteed_places: int | None
    on_offer: bool = Field(description="False once its section has been removed.")
    version: int = Field(description=_VERSION)

    @classmethod
    def of(cls, tournament: Tournament, plan: PrizePlan, prizes: PrizeList) -> Self:
        currency = tournament.currency
        return cls.showing(
            prizes,
            plan,
            title=title_of(tournament, plan, prizes),
            amounts=[in_decimals(amount, tournament) for amount in prizes.amounts],
            on_offer=prizes.is_on_offer(tournament),
            in_words=say_offer(prizes.amounts, currency),
            minimum_share=in_decimals(prizes.minimum_share, tournament),
        )


class CategoryView(View):
    id: str
    name: str
    by_hand: bool
    criteria: Criteria
    in_words: str
    entry_ids: list[str] = Field(description="Those assigned by hand.")
    prize_limit: str | None
    directors_only: bool
    is_public: bool = Field(description="Whether public pages show who is in it.")
    version: int = Field(description=_VERSION)

    @classmethod
    def of(cls, tournament: Tournament, plan: PrizePlan, category: Category) -> Self:
        return cls.showing(
            category,
            plan,
            in_words="Assigned by hand" if category.by_hand else category.criteria.in_words,
            prize_limit=in_decimals(category.prize_limit, tournament),
        )


class CategoryPlayer(View):
    entry_id: str | None = Field(description="Null for a line of results that has no entry.")
    name: str
    section: str
    rating: int | None
    member: bool
    entered: bool = Field(description="False once they have withdrawn.")
    undecided: bool = Field(description="Left out only for want of an answer.")


class PrizeRulesView(View):
    rules: PrizeRules
    cumulative: bool
    withdrawn_eligible: bool
    based_on_target: int | None
    based_on_entries: int | None
    scale_up: bool
    version: int = Field(description=_VERSION)


class ExclusionView(View):
    id: str = Field(description="The competitor's.")
    name: str
    reason: str

    @classmethod
    def of(cls, exclusion: Exclusion, name: str | None) -> Self:
        return cls.showing(exclusion, name=name or "Somebody no longer entered")
