"""A season's settings and events. Points are decimal strings."""

from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from typing import Literal, Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.gateways.context import Context
from chalicelib.players.criteria import Criteria
from chalicelib.prizes.awarding.terms import Method, PrizeRules
from chalicelib.prizes.awarding.wording import say_offer
from chalicelib.prizes.models import ListKind
from chalicelib.seasons.leaderboard import CountedEvent
from chalicelib.seasons.models import OutsideBonus, Season, SeasonCategory, SeasonPrizeList
from chalicelib.seasons.points.base_points import BasePoints
from chalicelib.seasons.points.bonus_rules import NewRule, Who
from chalicelib.seasons.points.conditions import Condition, Match
from chalicelib.seasons.points.dropped_results import Best
from chalicelib.seasons.points.ranking import TieBreak
from chalicelib.seasons.points.sentences import say_rule
from chalicelib.tournaments.models import Tournament


class BonusFieldView(View):
    id: str
    name: str
    code: str
    description: str | None
    outside: bool


class RuleView(View):
    id: str
    name: str
    sentence: str
    bonus: Decimal
    stacks: bool
    who: Who
    top: int | None
    from_place: int | None
    to_place: int | Literal["last"] | None
    match: Match
    when: list[Condition]
    min_gap: int | None

    @classmethod
    def of(cls, rule: NewRule, **more: object) -> Self:
        return cls.showing(rule, sentence=say_rule(rule), **more)


class SeasonCategoryView(View):
    id: str
    name: str
    by_hand: bool
    criteria: Criteria | None
    in_words: str
    directors_only: bool
    is_public: bool = Field(description="Whether public pages show who is in it.")

    @classmethod
    def of(cls, category: SeasonCategory) -> Self:
        words = category.criteria.in_words if category.criteria else "Assigned by hand"
        return cls.showing(category, by_hand=category.criteria is None, in_words=words)


class SeasonPrizeListView(View):
    id: str
    name: str
    title: str
    kind: ListKind
    category_id: str | None
    amounts: list[str]
    in_words: str
    method: Method
    minimum_share: str | None
    on_top: bool

    @classmethod
    def of(cls, prizes: SeasonPrizeList) -> Self:
        return cls.showing(
            prizes,
            title=prizes.name,
            kind=ListKind.CATEGORY if prizes.category_id else ListKind.GENERAL,
            in_words=say_offer([each.minor for each in prizes.amounts], prizes.amounts[0].currency),
            amounts=[amount.decimal for amount in prizes.amounts],
            minimum_share=prizes.minimum_share.decimal if prizes.minimum_share else None,
        )


class SeasonPrizeRulesView(View):
    rules: PrizeRules
    cumulative: bool
    version: int = Field(description="The season's.")

    @classmethod
    def of(cls, season: Season) -> Self:
        return cls.showing(season, rules=season.prize_rules, cumulative=season.cumulative_prizes)


class SeasonSummary(View):
    id: str
    name: str
    starts_on: date | None
    ends_on: date | None
    draft: bool
    closed: bool


class SeasonView(SeasonSummary):
    club_id: str
    url: str = Field(description="The leaderboard's page.")
    description: str | None
    public_viewing: bool
    base: BasePoints
    best: Best
    fields: list[BonusFieldView]
    rules: list[RuleView] = Field(description="By priority, highest first.")
    tiebreaks: list[TieBreak]
    min_events: int | None
    members_only: bool
    series_ids: list[str]
    categories: list[SeasonCategoryView]
    prize_lists: list[SeasonPrizeListView]
    prize_rules: PrizeRules
    cumulative_prizes: bool
    version: int

    @classmethod
    def of(cls, ctx: Context, season: Season) -> Self:
        return cls.showing(
            season,
            url=ctx.url(f"/seasons/{season.id}"),
            base=season.scoring.base,
            fields=[BonusFieldView.showing(field) for field in season.fields],
            rules=[RuleView.of(rule) for rule in season.scoring.rules],
            categories=[SeasonCategoryView.of(each) for each in season.categories],
            prize_lists=[SeasonPrizeListView.of(each) for each in season.prize_lists],
        )


class CountedEventView(View):
    tournament_id: str
    name: str
    held_on: date


class EventState(StrEnum):
    NOT_COMPLETED = "not_completed"
    LEFT_OUT = "left_out"  # it was not completed when the season was closed
    CANCELLED = "cancelled"
    COUNTS = "counts"
    COUNTS_BY_EARLIER_RULES = "counts_by_earlier_rules"


class SeasonEventView(CountedEventView):
    state: EventState
    series_id: str | None
    outside_dates: bool = Field(description="It counts even so.")

    @classmethod
    def of(cls, season: Season, tournament: Tournament, counted: CountedEvent | None) -> Self:
        waiting = EventState.LEFT_OUT if season.closed else EventState.NOT_COMPLETED
        state = EventState.CANCELLED if tournament.cancelled else waiting
        if counted:
            state = EventState.COUNTS_BY_EARLIER_RULES if counted.is_outdated else EventState.COUNTS
        return cls.showing(
            tournament,
            tournament_id=tournament.id,
            held_on=tournament.starts_on,
            state=state,
            outside_dates=not season.spans(tournament.starts_on),
        )


class SeasonPlayerName(View):
    id: str
    name: str


class OutsideBonusView(View):
    id: str
    player_id: str
    player_name: str
    field: str = Field(description="Its code.")
    field_name: str
    value: Decimal
    awarded_on: date
    outside_dates: bool = Field(description="It counts even so.")
    comment: str | None
    version: int

    @classmethod
    def of(cls, season: Season, bonus: OutsideBonus, name: str) -> Self:
        field = season.field(bonus.field_id)
        return cls.showing(
            bonus,
            player_name=name,
            field=field.code,
            field_name=field.name,
            outside_dates=not season.spans(bonus.awarded_on),
        )


class BonusChangeView(View):
    player_name: str
    field: str
    before: Decimal
    after: Decimal


class SeasonActivityView(View):
    what: str
    bonuses: list[BonusChangeView]
    by: str
    at: datetime
