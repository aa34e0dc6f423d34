from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator

from chalicelib.core.fields import Amount, Day, Id, Line, LongLine, Prose, matching
from chalicelib.core.models import Changes, Command, Query
from chalicelib.players.criteria import Criteria
from chalicelib.players.names import fold
from chalicelib.prizes.awarding.terms import Method, PrizeRules
from chalicelib.prizes.commands import Amounts
from chalicelib.seasons.models import MOST_FIELDS, MOST_PLAYERS
from chalicelib.seasons.points.base_points import BasePoints
from chalicelib.seasons.points.bonus_rules import MOST_RULES, NewRule, RuleTerms
from chalicelib.seasons.points.decimals import Tenths
from chalicelib.seasons.points.dropped_results import MOST_EVENTS, Best
from chalicelib.seasons.points.ranking import TieBreak

LONGEST_CODE = 20
MOST_CELLS = 5000

Code = Annotated[
    str,
    matching(
        rf"[A-Za-z0-9-]{{1,{LONGEST_CODE}}}",
        f"Use up to {LONGEST_CODE} Latin letters, digits and hyphens.",
    ),
]


class BonusFieldDetails(Command):
    name: Line = Field(title="field's name")
    code: Code | None = Field(None, description="Null is made from the name.")
    description: LongLine | None = None


class NewBonusField(BonusFieldDetails):
    outside: bool = Field(False, description="Whether it is for bonuses outside tournaments.")


class BonusFieldChanges(BonusFieldDetails, Changes):
    pass


class SeasonDetails(Command):
    name: Line = Field(title="season's name")
    description: Prose | None = Field(None, description="Markdown.")
    starts_on: Day | None = Field(None, title="first day")
    ends_on: Day | None = Field(None, title="last day")
    public_viewing: bool = Field(True, description="Otherwise it takes a role in the club.")
    draft: bool = Field(False, description="Only admins see a draft.")
    best: Best = Best()
    tiebreaks: list[TieBreak] = Field([], title="tiebreaks")
    min_events: int | None = Field(None, ge=0, le=MOST_EVENTS, title="minimum of events")
    members_only: bool = False
    prize_rules: PrizeRules = PrizeRules.LISTS
    cumulative_prizes: bool = Field(
        False, description="Whether one player may win on several lists."
    )

    @field_validator("tiebreaks", mode="before")
    @classmethod
    def _chosen(cls, tiebreaks: object) -> object:
        return [each for each in tiebreaks if each] if isinstance(tiebreaks, list) else tiebreaks

    @field_validator("tiebreaks")
    @classmethod
    def _each_once(cls, tiebreaks: list[TieBreak]) -> list[TieBreak]:
        return list(dict.fromkeys(tiebreaks))


class NewSeason(SeasonDetails):
    base: BasePoints = Field(BasePoints(), title="base points")
    fields: list[NewBonusField] = Field([], max_length=MOST_FIELDS, title="bonus fields")
    rules: list[NewRule] = Field([], max_length=MOST_RULES)


class SeasonChanges(SeasonDetails, Changes):
    base: BasePoints = Field(title="base points")


class CopySeason(Command):
    name: Line | None = Field(None, description="Null moves the years in the name on by one.")


class RuleChanges(RuleTerms, Changes):
    pass


class RuleTrial(NewRule):
    name: Annotated[Line, BeforeValidator(lambda name: name or "This rule")] = "This rule"
    tournament_id: Id | None = Field(None, description="Null is the club's last completed one.")
    rule_id: Id | None = Field(None, description="The rule that this would replace.")


class Recomputation(Command):
    recompute: bool = Field(description="False keeps completed events on the rules they have.")
    version: int | None = Field(None, description="The season's, as in the preview you read.")


class LinkEvent(Command):
    tournament_id: Id = Field(title="tournament")
    whole_series: bool = Field(False, description="Every date of its series within the season's.")


class BonusCell(Command):
    entry_id: Id
    field: Code | None = Field(None, description="A manual field's code. Null is the Extra bonus.")
    value: Tenths | None = Field(None, description="The whole award. Null or 0 removes it.")


class EventBonusChanges(Changes):
    cells: list[BonusCell] = Field([], max_length=MOST_CELLS)
    fields: dict[Code, bool] = Field({}, description="By code: whether it counts in this event.")
    rules: dict[Id, bool] = Field({}, description="By id: whether it applies in this event.")


class NewOutsideBonus(Command):
    player_id: Id = Field(title="player")
    field: Code = Field(description="The code of a field for bonuses outside tournaments.")
    value: Tenths = Field(title="points")
    awarded_on: Day | None = Field(None, title="date", description="Null is today.")
    comment: LongLine | None = None


class OutsideBonusChanges(NewOutsideBonus, Changes):
    pass


class NewSeasonCategory(Command):
    name: Line = Field(title="category's name")
    by_hand: bool = Field(False, description="Nobody is in it until they are picked.")
    criteria: Criteria | None = None
    directors_only: bool = Field(False, description="Keeps its members off public pages.")


class SeasonCategoryChanges(NewSeasonCategory, Changes):
    pass


class NewSeasonPrizeList(Command):
    name: Line | None = Field(None, description="Null names it after who it is for.")
    kind: Literal["general", "category"] | None = Field(
        None, description="Null follows from `category_id`."
    )
    category_id: Id | None = Field(None, title="category", description="Null is everyone.")
    amounts: Amounts
    method: Method = Method.PLACE
    minimum_share: Amount | None = None
    on_top: bool = Field(False, description="Whether it is won on top of other prizes.")


class SeasonPrizeListChanges(NewSeasonPrizeList, Changes):
    pass


class SeasonPrizeRuleChanges(Changes):
    rules: PrizeRules
    cumulative: bool = Field(description="Not under US Chess rules.")

    def as_season_changes(self) -> SeasonChanges:
        names = {"rules": "prize_rules", "cumulative": "cumulative_prizes"}
        changes = {names[name]: value for name, value in self.changed().items()}
        return SeasonChanges(version=self.version, **changes)


class PickSeasonPlayers(Command):
    add: list[Id] = Field([], max_length=MOST_PLAYERS, title="players", description="Player ids.")
    remove: list[Id] = Field([], max_length=MOST_PLAYERS, title="players")


class LeaderboardSearch(Query):
    q: Annotated[str, Field(max_length=120)] | None = Field(None, title="search")
    category: Id | None = None

    def finds(self, name: str) -> bool:
        return all(fold(word) in fold(name) for word in (self.q or "").split())


class LeaderboardPaging(LeaderboardSearch):
    cursor: int | None = Field(None, ge=0, le=MOST_PLAYERS)


class HistoryPaging(Query):
    cursor: Id | None = None
