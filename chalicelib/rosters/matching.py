"""Checks a roster's rows against one tournament: its sections, its players and its seats."""

from collections.abc import Iterable, Mapping

from chalicelib.players.identity import identities
from chalicelib.players.names import fold
from chalicelib.registrations.models import Entry
from chalicelib.rosters.reading import Reading, RosterPlayer, RowState
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.seats import Seats

MOST_QUESTIONS = 100


class Matcher:
    """Takes the rows in order, since each one fills a seat and may be repeated further down."""

    def __init__(
        self,
        tournament: Tournament,
        seats: Mapping[str, Seats],
        entries: Iterable[Entry],
        answers: Mapping[str, str],
    ) -> None:
        self.unknown_sections: list[str] = []
        self._tournament = tournament
        self._seats = dict(seats)
        self._answers = {fold(name): to for name, to in answers.items() if to in seats}
        self._present = {
            (entry.section_id, identity): _why_present(entry)
            for entry in entries
            if entry.is_active
            for identity in entry.identities
        }

    def match(self, number: int, reading: Reading) -> tuple[Reading, str | None]:
        """The reading with this tournament's notes added, and its section's id."""
        section_id = self._section_id(reading.section)
        if not section_id:
            return self._ask_section(reading), None
        if reading.state is RowState.ERROR:
            return reading, section_id
        player = RosterPlayer.model_validate(reading.player)
        claims = [(section_id, each) for each in identities(player.details(), player.email)]
        if why := next(filter(None, map(self._present.get, claims)), None):
            return reading.flagged(RowState.SKIPPED, why), section_id
        if reading.has_left:
            return reading, section_id
        self._present |= dict.fromkeys(claims, f"The same player as row {number}.")
        seats = self._seats[section_id]
        self._seats[section_id] = seats.but(taken=seats.taken + 1)
        if seats.short_of(1):
            note = f"This goes beyond the section’s {seats.capacity} seats."
            reading = reading.flagged(RowState.WARNING, note)
        return reading, section_id

    def _section_id(self, name: str) -> str | None:
        sections = self._tournament.sections
        named = [each for each in sections if fold(each.name) == fold(name)] if name else sections
        return self._answers.get(fold(name)) or (named[0].id if len(named) == 1 else None)

    def _ask_section(self, reading: Reading) -> Reading:
        asked = self.unknown_sections
        if len(asked) < MOST_QUESTIONS and fold(reading.section) not in map(fold, asked):
            asked.append(reading.section)
        meant = f"“{reading.section}” means" if reading.section else "this player is in"
        return reading.flagged(RowState.ERROR, f"Say which section {meant}.")


def _why_present(entry: Entry) -> str:
    if entry.held_by and entry.is_unconfirmed:
        return "Their checkout is under way. Import the row again if it is not finished."
    return "Already registered."
