"""A tournament's categories with their players: for directors, and as a filter on public pages."""

from collections.abc import Iterator
from dataclasses import dataclass

from chalicelib.gateways.context import Context
from chalicelib.prizes.categories.who_is_in import Candidate, WhoIsIn, is_participant
from chalicelib.prizes.models import Category
from chalicelib.prizes.views import CategoryPlayer
from chalicelib.registrations.store import list_entries
from chalicelib.standings.current import standings_of
from chalicelib.tournaments.models import Tournament


@dataclass(frozen=True)
class CategoryPlayers:
    """Everyone who could be in a category. A line of the standings speaks for its entry, since
    it is what prizes are settled on, and is frozen with them."""

    tournament: Tournament
    team_event: bool
    completed: bool
    people: list[tuple[Candidate, CategoryPlayer]]

    def players(self, category: Category) -> Iterator[CategoryPlayer]:
        """Those who have left are listed only while they are in the category."""
        who_is_in = WhoIsIn(category, self.tournament.starts_on, self.team_event)
        for candidate, player in self.people:
            if who_is_in.includes(candidate):
                yield player.but(member=True)
            elif player.entered:
                yield player.but(undecided=who_is_in.cannot_tell(candidate))

    def size_of(self, category: Category) -> int:
        who_is_in = WhoIsIn(category, self.tournament.starts_on, self.team_event)
        return sum(each.entered and who_is_in.includes(who) for who, each in self.people)


def category_players_of(ctx: Context, tournament: Tournament) -> CategoryPlayers:
    standings = standings_of(ctx, tournament)
    people = [
        (Candidate.placed(line), line.name, section.name, not line.withdrawn)
        for section in standings.sections
        for line in section.players
    ]
    placed = {candidate.entry_id for candidate, *_ in people}
    people += [
        (
            Candidate.entered(tournament, entry),
            str(entry.player.name),
            tournament.section_name(entry.section_id),
            is_participant(entry),
        )
        for entry in list_entries(ctx.table, tournament.id)
        if entry.id not in placed
    ]
    people.sort(key=lambda person: person[1].casefold())
    listed = [(person[0], _player(*person)) for person in people]
    return CategoryPlayers(tournament, standings.scoring.team_event, standings.is_completed, listed)


def _player(candidate: Candidate, name: str, section: str, entered: bool) -> CategoryPlayer:
    return CategoryPlayer(
        entry_id=candidate.entry_id,
        name=name,
        section=section,
        rating=candidate.traits.rating,
        member=False,
        entered=entered,
        undecided=False,
    )
