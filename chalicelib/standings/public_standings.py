"""Standings and pairings for whoever may follow a tournament."""

from dataclasses import dataclass

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.gateways.context import Context
from chalicelib.standings.current import standings_of
from chalicelib.standings.tables import SectionStandings, Standing, Standings
from chalicelib.standings.views import StandingsView
from chalicelib.tournaments.access import viewable
from chalicelib.tournaments.models import Section, Tournament


@dataclass(frozen=True)
class Following:
    tournament: Tournament
    standings: Standings
    section: Section
    is_director: bool

    @property
    def parts(self) -> list[SectionStandings]:
        """The section, or its quads."""
        return self.standings.of_section(self.section.id)

    @property
    def players(self) -> list[Standing]:
        return [player for part in self.parts for player in part.players]

    @property
    def rounds(self) -> int:
        return max((part.rounds for part in self.parts), default=0)

    @property
    def shows_teams(self) -> bool:
        """A child's school is published only when a director has chosen that."""
        return self.standings.scoring.team_event or self.tournament.show_teams

    @property
    def sees_team_standings(self) -> bool:
        return self.shows_teams or self.is_director

    @property
    def last_round(self) -> int:
        """The last that is paired, or a later one whose byes are already in the points."""
        scoring = (n for p in self.players for n, game in p.games.items() if game.points)
        return max(self.rounds, *scoring, 0)


def follow(ctx: Context, tournament_id: str, section_id: str | None = None) -> Following:
    """With no section named, the first that has results."""
    tournament = viewable(ctx, tournament_id)
    standings = standings_of(ctx, tournament)
    started = {part.section_id for part in standings.sections if part.players}
    first = max(tournament.sections, key=lambda section: section.id in started)
    section = tournament.section(section_id or first.id)
    return Following(tournament, standings, section, has_role(ctx, tournament.club_id, Role.TD))


def show_standings(following: Following) -> StandingsView:
    return StandingsView.of(following.standings, with_teams=following.sees_team_standings)
