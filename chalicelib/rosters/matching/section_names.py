"""Which section a file's word for one means. None is ever created, and none is guessed."""

from collections import Counter
from collections.abc import Mapping

from chalicelib.core.models import find
from chalicelib.players.names import fold
from chalicelib.tournaments.models import Section, Tournament


class SectionNames:
    def __init__(self, tournament: Tournament, answers: Mapping[str, str]) -> None:
        self._sections = tournament.sections
        self._known: dict[str, Section | None] = {
            name.casefold(): section
            for name, section_id in answers.items()
            if (section := find(self._sections, section_id))
        }
        self._spellings = [(each.name.casefold(), fold(each.name), each) for each in self._sections]

    def meant_by(self, name: str) -> Section | None:
        if (key := name.casefold()) not in self._known:
            # "1300+" and "1300-" differ only in what folding sets aside.
            exact = [each for spelled, _, each in self._spellings if spelled == key or not key]
            folded = fold(name)
            named = exact or [each for _, plain, each in self._spellings if plain == folded]
            self._known[key] = named[0] if len(named) == 1 else None
        return self._known[key]


def section_choices(tournament: Tournament) -> list[tuple[str, str]]:
    """Sections that share a name are told apart by their place in the list."""
    uses = Counter(each.name.casefold() for each in tournament.sections)
    return [
        (each.id, each.name if uses[each.name.casefold()] == 1 else f"{each.name} (section {n})")
        for n, each in enumerate(tournament.sections, 1)
    ]
