"""All that a leaderboard is worked out from."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import zip_longest

from chalicelib.players.criteria import Traits
from chalicelib.seasons.models import ByHand, Entrant, Season, SeasonEvent, SectionResult
from chalicelib.seasons.points.bonus_rules import Play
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
        """Rating, grade and team are as the player began the season, and birth date and gender
        as they last gave them. A correction comes before either."""
        entrants = self.entrants.get(player_id, [])

        def answer(name: str, in_order: list[Entrant]) -> str | None:
            given = (getattr(each, name) for each in in_order)
            return self._corrections.get((player_id, name)) or next(filter(None, given), None)

        return Traits(
            birth_date=answer("birth_date", entrants[::-1]),
            rating=entrants[0].rating if entrants else None,
            gender=answer("gender", entrants[::-1]),
            team=answer("team", entrants),
            grade=answer("grade", entrants),
        )

    @cached_property
    def _corrections(self) -> dict[tuple[str, str], str | None]:
        """The last made to each of a player's answers."""
        made = [
            (when, name, entrant)
            for event in self.completed
            for entry_id, answers in event.corrected.items()
            if (entrant := event.entrants.get(entry_id))
            for name, when in answers.items()
        ]
        made.sort(key=lambda each: each[0])
        return {(entrant.player_id, name): getattr(entrant, name) for _, name, entrant in made}

    @cached_property
    def traits(self) -> dict[str, Traits]:
        return {each: self.traits_of(each) for each in self.entrants}

    @property
    def ages_on(self) -> date:
        """The season's first day, or else that of its first event."""
        return self.season.starts_on or (self.completed[0].held_on if self.completed else date.max)

    def undecided(self, player_id: str) -> list[str]:
        """The categories that leave them out only for want of an answer."""
        return [
            each.id
            for each in self.season.categories
            if each.criteria
            and each.id not in self.categories.get(player_id, [])
            and each.criteria.cannot_tell(self.traits.get(player_id, Traits()), self.ages_on)
        ]

    @cached_property
    def categories(self) -> dict[str, list[str]]:
        """By player id."""
        start, traits = self.ages_on, self.traits if self.season.categories else {}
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
        placed = {entry_id for each in event.sections for entry_id, _ in each.finishes}
        return Event(
            id=event.tournament_id,
            scoring=self.season.scoring_of(event),
            sections=[list(_finishes(each, players)) for each in event.sections],
            manual={player: summed(values) for player, values in typed.items()},
            disabled=set(event.disabled),
            substituted=[
                players[entry_id]
                for each in event.sections
                for entry_id, play in each.plays.items()
                if play.attended and entry_id in players and entry_id not in placed
            ],
        )


def _finishes(section: SectionResult, players: dict[str, str]) -> Iterator[Finish]:
    for (entry_id, score), place in zip_longest(section.finishes, section.places):
        play = section.plays.get(entry_id or "", Play())
        yield Finish(players.get(entry_id or ""), score, place, play)
