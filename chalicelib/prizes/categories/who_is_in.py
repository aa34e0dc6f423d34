"""Who is in a category, whether they are known by their entry or by their line of the standings."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from chalicelib.players.criteria import Traits
from chalicelib.prizes.models import Category
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.standings.tables import Standing
from chalicelib.tournaments.models import Tournament


@dataclass(frozen=True)
class Candidate:
    entry_id: str | None
    traits: Traits

    @classmethod
    def entered(cls, tournament: Tournament, entry: Entry) -> "Candidate":
        rating = tournament.section_even_if_removed(entry.section_id).rating_of(entry.player)
        return cls(entry.id, Traits.of(entry.player, rating))

    @classmethod
    def placed(cls, line: Standing) -> "Candidate":
        traits = Traits(line.birth_date, line.rating, line.gender, line.team, line.grade)
        return cls(line.entry_id, traits)


@dataclass(frozen=True)
class WhoIsIn:
    category: Category
    starts_on: date
    team_event: bool

    def includes(self, candidate: Candidate) -> bool:
        if self.category.by_hand:
            return candidate.entry_id in self._assigned
        was_in = candidate.entry_id in self.category.erased_ids
        return was_in or self.category.criteria.admits(candidate.traits, self._day)

    def cannot_tell(self, candidate: Candidate) -> bool:
        was_in = candidate.entry_id in self.category.erased_ids
        return not was_in and self.category.criteria.cannot_tell(candidate.traits, self._day)

    @property
    def _day(self) -> date:
        return self.category.age_on or self.starts_on

    @cached_property
    def _assigned(self) -> frozenset[str]:
        """The names are kept, and count for nothing, if an event later becomes one for teams."""
        return frozenset([] if self.team_event else self.category.entry_ids)


def is_participant(entry: Entry) -> bool:
    return entry.status is EntryStatus.REGISTERED
