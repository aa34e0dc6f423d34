"""A prize plan, as its directors see it."""

from datetime import date
from typing import Self

from pydantic import Field

from chalicelib.core.clock import say_date
from chalicelib.core.models import View
from chalicelib.core.money import Money
from chalicelib.players.criteria import Criteria
from chalicelib.prizes.awarding.terms import Method, PrizeRules
from chalicelib.prizes.awarding.wording import say_offer
from chalicelib.prizes.models import Category, Exclusion, ListKind, PrizeList, PrizePlan
from chalicelib.prizes.titles import title_of
from chalicelib.results.figures import Figure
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
    trophies_for_ties: bool
    medal_score: Figure | None
    minimum_team_size: int | None
    scores_counted: int | None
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
            in_words=say_offer(prizes.amounts, currency, prizes.medal_score),
            minimum_share=in_decimals(prizes.minimum_share, tournament),
        )


class CategoryView(View):
    id: str
    name: str
    by_hand: bool
    criteria: Criteria
    age_on: date | None
    in_words: str
    entry_ids: list[str] = Field(description="Those assigned by hand.")
    prize_limit: str | None
    directors_only: bool
    is_public: bool = Field(description="Whether public pages show who is in it.")
    version: int = Field(description=_VERSION)

    @classmethod
    def of(cls, tournament: Tournament, plan: PrizePlan, category: Category) -> Self:
        words = "Assigned by hand" if category.by_hand else category.criteria.in_words
        return cls.showing(
            category,
            plan,
            in_words=f"{words} (age as of {say_date(day)})" if (day := category.age_on) else words,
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


class SectionTargetView(View):
    section_id: str
    target: int | None = None
    entries: int | None = None


class PrizeRulesView(View):
    rules: PrizeRules
    cumulative: bool
    withdrawn_eligible: bool
    based_on_target: int | None
    based_on_entries: int | None
    scale_up: bool
    guaranteed_percent: int | None
    section_targets: list[SectionTargetView] = Field(description="One for each section.")
    version: int = Field(description=_VERSION)

    @classmethod
    def of(cls, tournament: Tournament, plan: PrizePlan) -> Self:
        targets = [
            SectionTargetView.showing(own)
            if (own := plan.target_of(section.id))
            else SectionTargetView(section_id=section.id)
            for section in tournament.sections
        ]
        return cls.showing(plan, section_targets=targets)


class ExclusionView(View):
    id: str = Field(description="The competitor's.")
    name: str
    reason: str

    @classmethod
    def of(cls, exclusion: Exclusion, name: str | None) -> Self:
        return cls.showing(exclusion, name=name or "Somebody no longer entered")
