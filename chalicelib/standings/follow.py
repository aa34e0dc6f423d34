"""Standings and pairings for whoever may follow a tournament."""

from chalicelib.gateways.context import Context
from chalicelib.standings.by_hand import check_round
from chalicelib.standings.current import standings_of
from chalicelib.standings.tables import Standings
from chalicelib.standings.views import RoundView, StandingsView
from chalicelib.tournaments.access import viewable
from chalicelib.tournaments.models import Tournament


def followed(ctx: Context, tournament_id: str) -> tuple[Tournament, Standings]:
    tournament = viewable(ctx, tournament_id)
    return tournament, standings_of(ctx, tournament)


def shows_teams(tournament: Tournament, standings: Standings) -> bool:
    """A child's school is published only when a director has chosen that."""
    return standings.scoring.team_event


def show_standings(ctx: Context, tournament_id: str) -> StandingsView:
    tournament, standings = followed(ctx, tournament_id)
    return StandingsView.of(standings, with_teams=shows_teams(tournament, standings))


def show_round(ctx: Context, tournament_id: str, section_id: str, round_number: int) -> RoundView:
    tournament, standings = followed(ctx, tournament_id)
    check_round(round_number)
    parts = standings.of_section(tournament.section(section_id).id)
    return RoundView.of([player for part in parts for player in part.players], round_number)
