"""A competitor is whoever can win a prize: an entry, a line of results without one, or a team."""

from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context
from chalicelib.registrations.store import list_entries
from chalicelib.standings.current import standings_of
from chalicelib.standings.tables import BoardStanding, SectionStandings, Standing, TeamStanding
from chalicelib.tournaments.models import Tournament

Competitor = Standing | BoardStanding | TeamStanding


def id_of(competitor: Competitor, section: SectionStandings) -> str:
    """An entry's own id, or one that importing the results again will not change."""
    if isinstance(competitor, TeamStanding):
        return "team-" + digest(section.section_id, str(section.quad), competitor.name)[:20]
    seen_as = [section.section_id, competitor.name, str(competitor.rating)]
    return competitor.entry_id or "line-" + digest(*seen_as)[:20]


def names_of_competitors(ctx: Context, tournament: Tournament) -> dict[str, str]:
    """Entries count even before there are results, so that they can be excluded in advance."""
    names = {entry.id: str(entry.player.name) for entry in list_entries(ctx.table, tournament.id)}
    for section in standings_of(ctx, tournament).sections:
        names |= {id_of(player, section): player.name for player in section.players}
        names |= {id_of(team, section): f"{team.name} (team)" for team in section.teams}
    return names
