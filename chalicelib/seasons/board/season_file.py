"""A whole season in one JSON document, for the command line."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import Self

from pydantic import Field, PositiveInt, field_validator, model_validator

from chalicelib.core.fields import Line
from chalicelib.core.models import Command
from chalicelib.seasons.models import MOST_OUTSIDE_BONUSES, MOST_PLAYERS
from chalicelib.seasons.points.base_points import BasePoints
from chalicelib.seasons.points.bonus_rules import MOST_RULES, NewRule, Play, Rule
from chalicelib.seasons.points.decimals import Points
from chalicelib.seasons.points.dropped_results import MOST_EVENTS, Best
from chalicelib.seasons.points.event_points import EXTRA, Event, Finish, SeasonScoring, score_event
from chalicelib.seasons.points.player_total import Outside, PlayerTotal, tally
from chalicelib.seasons.points.ranking import TieBreak, rank


class StandingInFile(Command):
    player: Line
    points: Points
    section: Line | None = None
    played: bool = True
    upsets: tuple[PositiveInt, ...] = ()  # the gap of each, in rating points


class EventInFile(Command):
    id: Line | int
    completed: bool = True
    standings: list[StandingInFile] = []
    manual: dict[Line, dict[Line, Points]] = {}
    extra: dict[Line, Points] = {}
    disabled: list[Line] = []

    @field_validator("standings")
    @classmethod
    def _lists_each_once(cls, standings: list[StandingInFile]) -> list[StandingInFile]:
        for player, _ in _repeated((line.player, line.section) for line in standings):
            raise ValueError(f"{player} is listed twice in one section.")
        return standings

    def under(self, scoring: SeasonScoring) -> Event:
        sections = defaultdict(list)
        for line in self.standings:
            play = Play(line.played, line.upsets)
            sections[line.section].append(Finish(line.player, line.points, play=play))
        manual: dict[str, dict[str, Decimal]] = defaultdict(dict)
        for player, values in self.manual.items():
            manual[player] = {f"field {name}": value for name, value in values.items()}
        for player, value in self.extra.items():
            manual[player][EXTRA] = value
        disabled = {f"field {name}" for name in self.disabled}
        disabled |= {rule.id for rule in scoring.rules if rule.name in self.disabled}
        return Event(str(self.id), scoring, list(sections.values()), manual, disabled)


class OutsideInFile(Command):
    player: Line
    field: Line = "outside"
    value: Points
    date: Line | None = None
    comment: str | None = None


class SeasonFile(Command):
    base: BasePoints = Field(title="base points")
    best: Best | None = None
    rules: list[NewRule] = Field([], max_length=MOST_RULES)
    tiebreaks: list[TieBreak] = Field([], title="tiebreaks")
    min_events: int = Field(0, ge=0, title="minimum of events")
    events: list[EventInFile] = Field(max_length=MOST_EVENTS)
    outside: list[OutsideInFile] = Field([], max_length=MOST_OUTSIDE_BONUSES)

    @field_validator("events")
    @classmethod
    def _lists_each_once(cls, events: list[EventInFile]) -> list[EventInFile]:
        for (event_id,) in _repeated((event.id,) for event in events):
            raise ValueError(f"Two events have the id {event_id}.")
        return events

    @model_validator(mode="after")
    def _has_room_for_all(self) -> Self:
        players = {bonus.player for bonus in self.outside}
        for event in self.events:
            players.update((line.player for line in event.standings), event.manual, event.extra)
        if len(players) > MOST_PLAYERS:
            raise ValueError(
                f"A season has at most {MOST_PLAYERS:,} players, not {len(players):,}."
            )
        return self

    def leaderboard(self) -> list[tuple[int | None, PlayerTotal]]:
        """Those with too few events come last, with no rank."""
        rules = [Rule(id=f"rule {n}", **dict(rule)) for n, rule in enumerate(self.rules)]
        scoring = SeasonScoring(base=self.base, rules=rules)
        tallies = tally(
            [score_event(event.under(scoring)) for event in self.events if event.completed],
            [Outside(bonus.player, bonus.field, bonus.value) for bonus in self.outside],
            self.best or Best(),
        )
        ranks = rank((t for t in tallies if len(t.played) >= self.min_events), self.tiebreaks)
        tallies.sort(key=lambda t: (ranks.get(t.player, len(ranks) + 1), -t.points, t.player))
        return [(ranks.get(each.player), each) for each in tallies]


def _repeated(keys: Iterable[tuple[object, ...]]) -> list[tuple[object, ...]]:
    return [key for key, times in Counter(keys).items() if times > 1]
