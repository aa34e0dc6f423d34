from datetime import date, datetime
from decimal import Decimal
from typing import ClassVar, NamedTuple, Self

from chalicelib.core.clock import say_date
from chalicelib.core.errors import NotFound
from chalicelib.core.models import Part, Record, Value, find
from chalicelib.core.money import Currency, Money
from chalicelib.history.deeds import HistoryRecord
from chalicelib.outbox.models import Job
from chalicelib.players.criteria import Criteria
from chalicelib.players.models import Gender
from chalicelib.prizes.awarding.terms import Method, PrizeRules
from chalicelib.results.packing import Packed
from chalicelib.seasons.points.bonus_rules import Play, Rule
from chalicelib.seasons.points.dropped_results import Best
from chalicelib.seasons.points.event_points import SeasonScoring
from chalicelib.seasons.points.ranking import TieBreak

MOST_PLAYERS = 5000
MOST_FIELDS = 20
MOST_CATEGORIES = 50
MOST_PRIZE_LISTS = 50
MOST_OUTSIDE_BONUSES = 10_000

# Lists of players that are kept beside those of the hand-assigned categories.
MEMBERS = "members"
MEMBERS_AT_CLOSE = "members-at-close"


def one_of(parts: list[Part], part_id: str, thing: str) -> Part:
    if part := find(parts, part_id):
        return part
    raise NotFound(thing)


class BonusField(Value):
    id: str
    name: str
    code: str
    description: str | None = None
    outside: bool = False  # for bonuses outside tournaments


class SeasonCategory(Value):
    id: str
    name: str
    criteria: Criteria | None = None  # None: assigned by hand
    directors_only: bool = False

    @property
    def is_public(self) -> bool:
        """Whether anyone may see who is in it. Gender is for directors alone."""
        return not self.directors_only and not (self.criteria and self.criteria.gender)


class SeasonPrizeList(Value):
    id: str
    name: str
    category_id: str | None = None  # None: everyone who is ranked
    amounts: list[Money]
    method: Method = Method.PLACE
    minimum_share: Money | None = None
    on_top: bool = False


class Season(Record):
    format: int = 2
    id: str
    club_id: str
    name: str
    description: str | None = None
    description_html: str | None = None  # made on saving. Without it, the above is plain text.
    starts_on: date | None = None
    ends_on: date | None = None
    public_viewing: bool = True
    draft: bool = False  # the wizard has not been finished
    closed: bool = False
    next_year_id: str | None = None  # its copy

    scoring: SeasonScoring  # what an event takes when it is first completed
    recomputed_with: SeasonScoring | None = None  # overrides the earlier editions that events hold
    decided_edition: int = 1  # the last for which an admin chose whether to recompute
    best: Best = Best()
    fields: list[BonusField] = []
    tiebreaks: list[TieBreak] = []
    min_events: int | None = None
    members_only: bool = False
    series_ids: list[str] = []

    categories: list[SeasonCategory] = []
    prize_lists: list[SeasonPrizeList] = []
    prize_rules: PrizeRules = PrizeRules.LISTS
    cumulative_prizes: bool = False

    def rule(self, rule_id: str) -> Rule:
        return one_of(self.scoring.rules, rule_id, "rule")

    def field(self, field_id: str) -> BonusField:
        return one_of(self.fields, field_id, "bonus field")

    def category(self, category_id: str) -> SeasonCategory:
        return one_of(self.categories, category_id, "category")

    def prize_list(self, list_id: str) -> SeasonPrizeList:
        return one_of(self.prize_lists, list_id, "prize list")

    @property
    def prize_currency(self) -> Currency | None:
        """The club's when the first list was made."""
        return self.prize_lists[0].amounts[0].currency if self.prize_lists else None

    @property
    def event_fields(self) -> list[BonusField]:
        return [field for field in self.fields if not field.outside]

    @property
    def outside_fields(self) -> list[BonusField]:
        return [field for field in self.fields if field.outside]

    def spans(self, day: date) -> bool:
        return (self.starts_on or day) <= day <= (self.ends_on or day)

    def scoring_of(self, event: "SeasonEvent") -> SeasonScoring:
        held = [event.scoring or self.scoring, self.recomputed_with]
        return max(filter(None, held), key=lambda each: each.edition)


class Contents(Record):
    """A season's events. It is revised with every change to the season, so changes take turns,
    and a leaderboard is current exactly when it was worked out from this version."""

    version: int = 0
    season_id: str
    events: dict[str, int] = {}  # by tournament id: the number of results
    unread: list[str] = []  # tournaments whose results or players are to be read again


ANSWERS = ("birth_date", "gender", "grade", "team")


class Entrant(NamedTuple):
    """Who an entry is, and what categories and membership need to know. It holds no name."""

    player_id: str
    email_hash: str | None = None
    rating: int | None = None
    birth_date: str | None = None
    gender: Gender | None = None
    grade: str | None = None
    team: str | None = None


class SectionResult(Value):
    name: str
    finishes: list[tuple[str | None, Decimal | None]]  # entry id and score, in standings order
    places: list[int] = []  # for each of those; in format 1, none was shared
    plays: dict[str, Play] = {}  # by entry id, with those whom a substitute replaced


class SeasonEvent(Packed):
    """What a season keeps of one tournament."""

    format: int = 2
    tournament_id: str
    name: str = ""
    held_on: date = date.max
    completed_at: datetime | None = None
    scoring: SeasonScoring | None = None  # as at its first completion
    sections: list[SectionResult] = []
    entrants: dict[str, Entrant] = {}  # by entry id
    corrected: dict[str, dict[str, datetime]] = {}  # when, by entry id and then by answer
    bonuses: dict[str, dict[str, Decimal]] = {}  # by entry id, then by field id
    disabled: list[str] = []  # the ids of fields and rules
    bonuses_version: int = 1

    @property
    def label(self) -> str:
        """With its date, since the nights of a series share a name."""
        return f"{self.name}, {say_date(self.held_on)}" if self.name else "a tournament"


class OutsideBonus(Value):
    id: str
    player_id: str
    field_id: str
    value: Decimal
    awarded_on: date
    comment: str | None = None
    version: int = 1


class Handover(Value):
    """What a merge took from a duplicate, so that it can be given back."""

    to: str
    bonus_ids: list[str]
    lists: dict[str, bool]  # those that they were picked for, and whether the other was too


class ByHand(Packed):
    """What admins have said about the season's players, apart from any event."""

    format: int = 2
    outside: list[OutsideBonus] = []
    picks: dict[str, list[str]] = {}  # player ids
    handovers: dict[str, Handover] = {}  # by the duplicate's id

    def following(self, duplicate_id: str, player_id: str) -> Self:
        """With what was the duplicate's given to whoever they now are, if only themselves."""
        apart = self._unmerging(duplicate_id)
        return apart if player_id == duplicate_id else apart._merging(duplicate_id, player_id)

    def _merging(self, duplicate_id: str, player_id: str) -> Self:
        def now(each: str) -> str:
            return player_id if each == duplicate_id else each

        handover = Handover(
            to=player_id,
            bonus_ids=[bonus.id for bonus in self.outside if bonus.player_id == duplicate_id],
            lists={
                name: player_id in ids for name, ids in self.picks.items() if duplicate_id in ids
            },
        )
        return self.but(
            outside=[bonus.but(player_id=now(bonus.player_id)) for bonus in self.outside],
            picks={name: sorted({*map(now, ids)}) for name, ids in self.picks.items()},
            handovers=self.handovers | {duplicate_id: handover},
        )

    def _unmerging(self, duplicate_id: str) -> Self:
        handovers, picks = dict(self.handovers), dict(self.picks)
        if not (given := handovers.pop(duplicate_id, None)):
            return self
        for name, was_shared in given.lists.items():
            if given.to in (ids := {*picks.get(name, [])}):
                picks[name] = sorted((ids if was_shared else ids - {given.to}) | {duplicate_id})
        outside = [
            bonus.but(player_id=duplicate_id) if bonus.id in given.bonus_ids else bonus
            for bonus in self.outside
        ]
        return self.but(outside=outside, picks=picks, handovers=handovers)

    def picking(self, player_id: str, list_ids: list[str]) -> Self:
        picks = {each: sorted({*self.picks.get(each, []), player_id}) for each in list_ids}
        return self.but(picks=self.picks | picks)

    def without_comments_on(self, player_id: str) -> Self:
        outside = [b.but(comment=None) if b.player_id == player_id else b for b in self.outside]
        return self.but(outside=outside)


class BonusChange(Value):
    player_id: str
    field: str
    before: Decimal
    after: Decimal


class SeasonActivity(HistoryRecord):
    bonuses: list[BonusChange] = []
    by: str
    by_account_id: str


class SeasonChanged(Job):
    kind: ClassVar[str] = "season_changed"

    season_id: str
