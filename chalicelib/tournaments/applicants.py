"""Whether someone who enters counts as a member of the club."""

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.roles import role_in
from chalicelib.gateways.context import Context
from chalicelib.members.standing import find_member
from chalicelib.members.store import keeps_members
from chalicelib.players.models import PlayerDetails
from chalicelib.players.profiles import my_profiles
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.models import Tournament


def is_member(
    ctx: Context, tournament: Tournament, player: PlayerDetails, email: str | None
) -> bool | None:
    """The one answer to whether the player counts as the club's member. None where the caller
    has a role in the club and enters someone else, who may well be their child."""
    has_a_role = role_in(ctx, tournament.club_id) is not None
    if has_a_role and _is_the_caller(ctx, player):
        return True
    if keeps_members(ctx.table, tournament.club_id):
        member = find_member(ctx, show_club(ctx, tournament.club_id), player, email)
        if member and member.is_current:
            return True
    return None if has_a_role else False


def _is_the_caller(ctx: Context, player: PlayerDetails) -> bool:
    own = my_profiles(ctx)[0].details.name
    return bool(str(own)) and own.is_like(player.name)


def as_applicant(
    ctx: Context, tournament: Tournament, player: PlayerDetails, email: str | None
) -> Applicant:
    """Membership is read only if a fee or their entry turns on it."""
    matters = any(each.only_for and each.only_for.members for each in tournament.payment_options)
    matters = matters or tournament.is_members_only
    return Applicant(player, is_member=matters and is_member(ctx, tournament, player, email))
