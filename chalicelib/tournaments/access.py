from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role, require_role
from chalicelib.core.errors import Forbidden, NotFound
from chalicelib.core.models import Actor
from chalicelib.gateways.context import Context
from chalicelib.tournaments import store
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.seats import Seats


class Volunteer(Actor):
    """Someone with a link to one tournament. They have no account, and no role in the club."""

    tournament_id: str
    takes_cash: bool


def directed(ctx: Context, tournament_id: str) -> Tournament:
    """The tournament, for one of its club's directors and nobody else."""
    tournament = store.get_tournament(ctx.table, tournament_id)
    require_role(ctx, tournament.club_id, Role.TD)
    return tournament


def staffed(ctx: Context, tournament_id: str, *, for_cash: bool = False) -> Tournament:
    """The tournament, for its directors and its volunteers."""
    if not (isinstance(ctx.actor, Volunteer) and ctx.actor.tournament_id == tournament_id):
        return directed(ctx, tournament_id)
    if for_cash and not ctx.actor.takes_cash:
        raise Forbidden("forbidden", "This link does not take cash. Send them to a director.")
    return store.get_tournament(ctx.table, tournament_id)


def directed_with_seats(ctx: Context, tournament_id: str) -> tuple[Tournament, dict[str, Seats]]:
    tournament, seats = store.get_with_seats(ctx.table, tournament_id)
    require_role(ctx, tournament.club_id, Role.TD)
    return tournament, seats


def announced(ctx: Context, tournament_id: str) -> Tournament:
    """The tournament, for whoever may know of it."""
    tournament = store.get_tournament(ctx.table, tournament_id)
    hide_draft(ctx, tournament)
    return tournament


def hide_draft(ctx: Context, tournament: Tournament) -> None:
    """To all but its club's directors, a draft is an address that leads nowhere."""
    if tournament.draft and not has_role(ctx, tournament.club_id, Role.TD):
        raise NotFound("tournament")


def viewable(ctx: Context, tournament_id: str) -> Tournament:
    """The tournament, for whoever may follow its players, pairings and standings."""
    tournament = store.get_tournament(ctx.table, tournament_id)
    require_viewer(ctx, tournament)
    return tournament


def require_viewer(ctx: Context, tournament: Tournament) -> None:
    hide_draft(ctx, tournament)
    if not tournament.public_viewing:
        require_role(ctx, tournament.club_id, Role.MEMBER)
