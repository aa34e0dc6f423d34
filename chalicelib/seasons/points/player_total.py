"""One player's season, added up."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from chalicelib.core.exact import over_one_denominator
from chalicelib.seasons.points.decimals import ZERO
from chalicelib.seasons.points.dropped_results import Best, best_first
from chalicelib.seasons.points.event_points import EventResult


class Outside(NamedTuple):
    """A bonus from outside tournaments."""

    player: str
    field: str
    value: Decimal


@dataclass(frozen=True)
class PlayerTotal:
    player: str
    results: Sequence[EventResult]  # earliest first
    outside: Sequence[Outside]
    limit: int | None  # how many results count

    @cached_property
    def played(self) -> list[EventResult]:
        return [result for result in self.results if result.place]

    @cached_property
    def counted(self) -> list[EventResult]:
        return best_first(self.played)[: self.limit]

    @cached_property
    def base(self) -> Fraction:
        bases, denominator = over_one_denominator(result.base for result in self.counted)
        return Fraction(sum(bases), denominator)

    @cached_property
    def bonus(self) -> Decimal:
        automatic = sum((result.automatic for result in self.counted), ZERO)
        automatic += sum(bonus for _, bonus in self._attendance)
        return automatic + sum(self.by_field.values()) + sum(self.by_outside_field.values(), ZERO)

    @cached_property
    def points(self) -> Fraction:
        return self.base + Fraction(self.bonus)

    @property
    def by_rule(self) -> dict[str, Decimal]:
        counted = [(rule.id, rule.bonus) for result in self.counted for rule in result.rules]
        return summed([*counted, *self._attendance])

    @property
    def _attendance(self) -> list[tuple[str, Decimal]]:
        return [bonus for result in self.results for bonus in result.attendance.items()]

    @cached_property
    def by_field(self) -> dict[str, Decimal]:
        """From every event, whether or not its result counts."""
        return summed(bonus for result in self.results for bonus in result.manual.items())

    @property
    def by_outside_field(self) -> dict[str, Decimal]:
        return summed((bonus.field, bonus.value) for bonus in self.outside)


def summed(values: Iterable[tuple[str, Decimal]]) -> dict[str, Decimal]:
    totals: dict[str, Decimal] = {}
    for name, value in values:
        totals[name] = totals.get(name, ZERO) + value
    return totals


def tally(
    events: Sequence[Mapping[str, EventResult]], outside: Iterable[Outside], best: Best
) -> list[PlayerTotal]:
    """Everyone who has a result or a bonus. `events` are the completed ones, earliest first."""
    results: dict[str, list[EventResult]] = defaultdict(list)
    for event in events:
        for player, result in event.items():
            results[player].append(result)
    bonuses: dict[str, list[Outside]] = defaultdict(list)
    for bonus in outside:
        bonuses[bonus.player].append(bonus)
    limit = best.out_of(len(events))
    return [
        PlayerTotal(each, results[each], bonuses[each], limit) for each in [*(results | bonuses)]
    ]
