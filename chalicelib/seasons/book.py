"""All that a leaderboard is worked out from."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from operator import attrgetter

from chalicelib.prizes.criteria import Traits
from chalicelib.seasons.models import ByHand, Entrant, Season, SeasonEvent
from chalicelib.seasons.points.event_points import EXTRA, Event, EventResult, Finish, score_event
from chalicelib.seasons.points.player_total import Outside, summed


@dataclass(frozen=True)
class SeasonBook:
    season: Season
    events: list[SeasonEvent]
    by_hand: ByHand

    @cached_property
    def completed(self) -> list[SeasonEvent]:
        """Earliest first."""
        completed = [event for event in self.events if event.completed_at]
        return sorted(completed, key=lambda e: (e.held_on, e.completed_at, e.tournament_id))

    @cached_property
    def results(self) -> list[dict[str, EventResult]]:
        """For each completed event, by player id."""
        return [score_event(self._to_score(event)) for event in self.completed]

    @cached_property
    def entrants(self) -> dict[str, list[Entrant]]:
        """By player id, earliest first."""
        found = defaultdict(list)
        for event in self.completed:
            for entrant in event.entrants.values():
                found[entrant.player_id].append(entrant)
        return dict(found)

    @property
    def player_ids(self) -> set[str]:
        return self.entrants.keys() | {bonus.player_id for bonus in self.by_hand.outside}

    def traits_of(self, player_id: str) -> Traits:
        """The rating is that of their first event. The rest is the first answer that they gave."""
        entrants = self.entrants.get(player_id, [])
        answers = {
            name: next(filter(None, map(attrgetter(name), entrants)), None)
            for name in Traits._fields
        }
        return Traits(**answers)._replace(rating=entrants[0].rating if entrants else None)

    @cached_property
    def categories(self) -> dict[str, list[str]]:
        """By player id. Ages are as at the season's first day, or else its first event."""
        start = self.season.starts_on or (self.completed[0].held_on if self.completed else date.max)
        traits = {each: self.traits_of(each) for each in self.entrants}
        found = defaultdict(list)
        for category in self.season.categories:
            members = self.by_hand.picks.get(category.id, [])
            if criteria := category.criteria:
                # Its only picks are those who met the criteria until they were erased.
                members = [p for p in traits if p in members or criteria.admits(traits[p], start)]
            for player_id in members:
                found[player_id].append(category.id)
        return dict(found)

    def outside_before(self, number: int) -> Iterator[Outside]:
        """The bonuses from before the day of this event, counted from 0. Past the last, all."""
        for bonus in self.by_hand.outside:
            if number >= len(self.completed) or bonus.awarded_on < self.completed[number].held_on:
                yield Outside(bonus.player_id, bonus.field_id, bonus.value)

    def _to_score(self, event: SeasonEvent) -> Event:
        players = {entry_id: entrant.player_id for entry_id, entrant in event.entrants.items()}
        fields = {EXTRA, *(field.id for field in self.season.event_fields)}
        typed: dict[str, list[tuple[str, Decimal]]] = defaultdict(list)
        for entry_id in event.bonuses.keys() & players.keys():
            typed[players[entry_id]] += [
                b for b in event.bonuses[entry_id].items() if b[0] in fields
            ]
        return Event(
            id=event.tournament_id,
            scoring=self.season.scoring_of(event),
            sections=[
                [Finish(players.get(entry_id or ""), score) for entry_id, score in each.finishes]
                for each in event.sections
            ],
            manual={player: summed(values) for player, values in typed.items()},
            disabled=set(event.disabled),
        )
