from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import require_role
from chalicelib.gateways.context import Context
from chalicelib.tournaments import store
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.seats import Seats


def directed(ctx: Context, tournament_id: str) -> Tournament:
    """The tournament, for one of its club's directors and nobody else."""
    tournament = store.get_tournament(ctx.table, tournament_id)
    require_role(ctx, tournament.club_id, Role.TD)
    return tournament


def directed_with_seats(ctx: Context, tournament_id: str) -> tuple[Tournament, dict[str, Seats]]:
    tournament, seats = store.get_with_seats(ctx.table, tournament_id)
    require_role(ctx, tournament.club_id, Role.TD)
    return tournament, seats


def viewable(ctx: Context, tournament_id: str) -> Tournament:
    """The tournament, for whoever may follow its players, pairings and standings."""
    tournament = store.get_tournament(ctx.table, tournament_id)
    require_viewer(ctx, tournament)
    return tournament


def require_viewer(ctx: Context, tournament: Tournament) -> None:
    if not tournament.public_viewing:
        require_role(ctx, tournament.club_id, Role.MEMBER)
