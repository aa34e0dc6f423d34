"""Whether a row's player is already here: on the tournament's list, or higher up in the file."""

from collections.abc import Iterable
from typing import NamedTuple

from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.rosters.matching.duplicates import (
    Likeness,
    RosterPerson,
    SeenPlayers,
    Sighting,
    repeat_of,
)
from chalicelib.rosters.reading.findings import Finding, held_back, skipped, warning
from chalicelib.tournaments.models import Tournament

_WHY_SKIPPED = {
    EntryStatus.PENDING_PAYMENT: (
        "Their checkout is under way and holds a seat. If it is not finished, import the row again."
    ),
    EntryStatus.WAITLISTED: "Already on the waitlist.",
    EntryStatus.NO_SHOW: "Already registered, and marked as a no-show.",
}


class Seen(NamedTuple):
    finding: Finding
    likeness: Likeness


class Presence:
    def __init__(self, tournament: Tournament, entries: Iterable[Entry]) -> None:
        self._tournament = tournament
        self._entered: SeenPlayers[Entry] = SeenPlayers()
        self._withdrawn: SeenPlayers[Entry] = SeenPlayers()
        self._above: SeenPlayers[int] = SeenPlayers()
        self.count = 0
        for entry in entries:
            roll = self._entered if entry.is_active else self._withdrawn
            roll.add(entry, RosterPerson.of(entry.player, entry.email, entry.section_id))
            self.count += 1

    def add(self, number: int, person: RosterPerson) -> None:
        self._above.add(number, person)
        self.count += 1

    def of(self, person: RosterPerson, *, only_surely: bool) -> Seen | None:
        """The weightiest thing to say."""
        seen = []
        if entered := self._entered.find(person):
            seen.append(Seen(self._on_the_list(entered, person), entered.likeness))
        if above := self._above.find(person):
            seen.append(Seen(repeat_of(above, person), above.likeness))
        if (left := self._withdrawn.find(person)) and left.likeness is not Likeness.NAMESAKE:
            note = "They withdrew from this tournament. Tick the row to register them again."
            seen.append(Seen(held_back(note), left.likeness))
        seen = [each for each in seen if each.likeness is Likeness.SAME or not only_surely]
        return max(seen, key=lambda each: each.finding.weight, default=None)

    def _on_the_list(self, sighting: Sighting[Entry], person: RosterPerson) -> Finding:
        entry = sighting.where
        section = self._tournament.section_name(entry.section_id)
        if sighting.likeness is Likeness.NAMESAKE:
            return warning(f"Someone of this name is already in {section}.", "name")
        alias = f" as {entry.player.name}" if sighting.person.name != person.name else ""
        if person.section and person.section not in entry.section_ids:
            return held_back(f"Already in {section}{alias}. Tick the row to enter them in both.")
        return skipped(_WHY_SKIPPED.get(entry.status, f"Already registered{alias}."))
