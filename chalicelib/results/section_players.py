"""Everyone who can be given a result in a section, and how a director names one of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from chalicelib.core.errors import FieldError, Invalid
from chalicelib.players.names import fold, parse_name
from chalicelib.players.spelling import words_of
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.results.crosstable import Participant
from chalicelib.results.section_results import SectionInPlay
from chalicelib.results.slots import as_entered
from chalicelib.tournaments.models import MOST_ROUNDS

_MOST_ERRORS = 20


def registered(in_play: SectionInPlay) -> list[Entry]:
    """The section's players, by rating."""
    entries = (
        entry
        for entry in in_play.entries.values()
        if entry.section_id == in_play.section.id and entry.status is EntryStatus.REGISTERED
    )
    return sorted(entries, key=lambda entry: by_rating_then_name(new_line(in_play, entry, 0)))


def new_line(in_play: SectionInPlay, entry: Entry, start: int) -> Participant:
    return as_entered(Participant(start, ""), entry, in_play.section)


def newcomers(in_play: SectionInPlay, entries: Iterable[Entry]) -> Iterator[Participant]:
    """Lines for those who have none yet, numbered on from those who have."""
    results = in_play.results
    known = {line.entry_id for line in results.table.players}
    known |= {each.entry_id for each in results.substitutions}
    known |= {each.replaced_entry_id for each in results.substitutions}
    first = max(results.table.by_start, default=0) + 1
    for start, entry in enumerate((each for each in entries if each.id not in known), first):
        yield new_line(in_play, entry, start)


class SectionPlayers:
    def __init__(self, in_play: SectionInPlay, round_number: int = MOST_ROUNDS) -> None:
        self.lines = {
            line.start: line
            for line in [*in_play.results.table.players, *newcomers(in_play, registered(in_play))]
        }
        holders = {line.entry_id: line.start for line in self.lines.values() if line.entry_id}
        for change in in_play.results.substitutions:
            has_come = change.from_round <= round_number and change.entry_id not in holders
            if has_come and change.replaced_entry_id in holders:
                holders[change.entry_id] = holders.pop(change.replaced_entry_id)
        # By start number: whose line it is in this round.
        self.entries = {
            n: in_play.entries[id_] for id_, n in holders.items() if id_ in in_play.entries
        }
        self.names = {start: str(parse_name(line.name)) for start, line in self.lines.items()}
        self.names |= {start: str(entry.player.name) for start, entry in self.entries.items()}
        self._known_as = defaultdict(list)
        for start, name in self.names.items():
            for alias in {str(start), fold(name), fold(self.label(start))}:
                self._known_as[alias].append(start)
        self._known_as.update({id_: [start] for id_, start in holders.items()})

    def label(self, start: int) -> str:
        return f"{self.names[start]} ({start})"

    def find_all(self, typed: dict[str, str]) -> dict[str, int]:
        """The start number for what was typed in each field. Nobody may be named twice."""
        starts: dict[str, int] = {}
        seen, errors = set(), []
        for field, text in typed.items():
            found = self._find(text)
            if not found:
                errors.append(FieldError(field, "unknown_player", f"Nobody here is “{text}”."))
            elif len(found) > 1:
                either = " or ".join(map(self.label, found[:4]))
                errors.append(FieldError(field, "ambiguous_player", f"Is “{text}” {either}?"))
            elif found[0] in seen:
                twice = f"{self.names[found[0]]} is listed twice."
                errors.append(FieldError(field, "listed_twice", twice))
            else:
                starts[field] = found[0]
                seen.add(found[0])
            if len(errors) == _MOST_ERRORS:
                break
        if errors:
            raise Invalid.fields(errors)
        return starts

    def _find(self, typed: str) -> list[int]:
        if found := self._known_as.get(typed) or self._known_as.get(fold(typed)):
            return found
        # A number is left out, since a newcomer's moves when somebody else enters.
        without_number = typed.partition("(")[0]
        if found := self._known_as.get(fold(without_number)):
            return found
        words = words_of(without_number)
        return [
            start
            for start, name in self.names.items()
            if words and all(any(n.startswith(w) for n in words_of(name)) for w in words)
        ]


def by_rating_then_name(player: Participant) -> tuple[int, tuple[str, str], int]:
    return -(player.rating or 0), parse_name(player.name).sort_key, player.start
