"""The one answer to what each audience may see of an entry. Pages, the API, the export and
letters all start from here."""

from enum import Enum, auto

from chalicelib.players.models import PlayerDetails
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.form.questions import asked_by_anyone, fields_in_use
from chalicelib.tournaments.models import BuiltIn, Section, Tournament


class Audience(Enum):
    PUBLIC = auto()  # which includes the club's ordinary members
    PLAYER = auto()
    DIRECTOR = auto()
    DIRECTORS_MAIL = auto()


_FEDERATIONS_GENDER = {"uscf_gender": None, "fide_gender": None}


class Visibility:
    def __init__(self, tournament: Tournament, audience: Audience) -> None:
        self.tournament = tournament
        self._audience = audience
        sections = [*tournament.sections, *tournament.removed_sections]
        self._sections = {section.id: section for section in sections}
        self._shown = {section.id: self._fields_of(section) for section in sections}

    def _fields_of(self, section: Section) -> set[BuiltIn]:
        if self._audience is Audience.DIRECTOR:
            return fields_in_use(self.tournament, section)
        asked = asked_by_anyone(self.tournament, section)
        if self._audience is Audience.PUBLIC:
            return asked & {BuiltIn.TEAM} if self.tournament.show_teams else set()
        return asked

    def shows(self, field: BuiltIn, section_id: str | None = None) -> bool:
        """In this section, or in any."""
        sections = [section_id] if section_id else [each.id for each in self.tournament.sections]
        return any(field in self._shown[each] for each in sections)

    def section_of(self, entry: Entry) -> Section:
        return self._sections[entry.section_id]

    def rating_of(self, entry: Entry) -> int | None:
        return self.section_of(entry).rating_of(entry.player)

    def is_provisional(self, entry: Entry) -> bool:
        rating = self.section_of(entry).full_rating_of(entry.player)
        return rating is not None and rating.provisional

    def player(self, entry: Entry) -> PlayerDetails:
        """Their details, with whatever is hidden left blank."""
        player, shown = entry.player, self._shown[entry.section_id]
        if self._audience is Audience.PUBLIC:
            team = player.team if shown else None
            return PlayerDetails(
                name=player.name, title=player.title, rating=self.rating_of(entry), team=team
            )
        hidden = {str(field): None for field in BuiltIn if field not in shown}
        falls_back = self._audience is Audience.DIRECTOR and BuiltIn.GENDER in shown
        return player.but(**hidden, **{} if falls_back else _FEDERATIONS_GENDER)

    def answers(self, entry: Entry) -> list[tuple[str, str]]:
        """Each custom field's name, with its answer."""
        fields = [] if self._audience is Audience.PUBLIC else self.tournament.fields_ever_asked
        return [(each.name, entry.answers[each.id]) for each in fields if each.id in entry.answers]
