"""What one event gives each of its players."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from chalicelib.core.models import Value
from chalicelib.seasons.points.base_points import BasePoints
from chalicelib.seasons.points.bonus_rules import Play, Rule, awards
from chalicelib.seasons.points.decimals import ZERO

EXTRA = "extra"  # the Extra bonus, among the ids of the manual fields

Bonuses = Mapping[str, Decimal]


class SeasonScoring(Value):
    """The rules that turn standings into points. A completed event keeps those that it had."""

    edition: int = 1
    base: BasePoints
    rules: list[Rule] = []

    def scores_like(self, other: "SeasonScoring") -> bool:
        """A rule's name changes nobody's points."""
        mine, theirs = ([rule.but(name="") for rule in each.rules] for each in (self, other))
        return (self.base, mine) == (other.base, theirs)


class Finish(NamedTuple):
    player: str | None  # None keeps a place that is none of the club's players'
    score: Decimal | None  # None for a place that was given alone
    place: int | None = None  # None is their position
    play: Play = Play()


@dataclass(frozen=True)
class Event:
    id: str
    scoring: SeasonScoring
    sections: Sequence[Sequence[Finish]]  # each in standings order
    manual: Mapping[str, Bonuses] = field(default_factory=dict)  # by player, then by field
    disabled: Collection[str] = ()  # the ids of fields and rules
    substituted: Collection[str] = ()  # they played a game, and another finished in their slot

    @property
    def rules(self) -> list[Rule]:
        return [rule for rule in self.scoring.rules if rule.id not in self.disabled]


class EventResult(NamedTuple):
    """With no place, the player has a bonus but is not in the standings."""

    event_id: str
    place: int | None = None
    score: Decimal | None = None
    base: Fraction = Fraction(0)
    automatic: Decimal = ZERO
    rules: Sequence[Rule] = ()
    manual: Bonuses = {}
    attendance: Bonuses = {}  # by rule id. It is not among `rules`, since it is never dropped.

    @property
    def worth(self) -> tuple[Fraction, Decimal]:
        """Which of two results is the better. Bonuses that always count have no say."""
        return self.base, self.automatic


def score_event(event: Event) -> dict[str, EventResult]:
    results: dict[str, EventResult] = {}
    for section in event.sections:
        for player, result in _score_section(event, section):
            if player not in results or result.worth > results[player].worth:
                results[player] = result
    for player, typed in event.manual.items():
        if manual := {
            id_: each for id_, each in typed.items() if each and id_ not in event.disabled
        }:
            results[player] = results.get(player, EventResult(event.id))._replace(manual=manual)
    if attendance := {rule.id: rule.bonus for rule in event.rules if rule.always_counts}:
        came = [each.player for lines in event.sections for each in lines if each.play.attended]
        for player in filter(None, [*came, *event.substituted]):
            result = results.get(player, EventResult(event.id))
            results[player] = result._replace(attendance=attendance)
    return results


def _score_section(event: Event, section: Sequence[Finish]) -> Iterator[tuple[str, EventResult]]:
    scores = [finish.score for finish in section]
    places = [finish.place or position for position, finish in enumerate(section, 1)]
    bases = event.scoring.base.of(scores, places)
    droppable = [rule for rule in event.rules if not rule.always_counts]
    applied = awards(scores, droppable, places, [finish.play for finish in section])
    for finish, place, base, rules in zip(section, places, bases, applied, strict=True):
        if finish.player:
            automatic = sum([rule.bonus for rule in rules], ZERO)
            yield finish.player, EventResult(event.id, place, finish.score, base, automatic, rules)
