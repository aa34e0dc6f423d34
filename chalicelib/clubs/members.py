"""A club's people. Nobody can give or take a role above their own, and one owner always stays."""

from chalicelib.accounts.store import find_accounts
from chalicelib.clubs import store
from chalicelib.clubs.commands import ChangeRole
from chalicelib.clubs.models import ClubRole, MembersChanged, Role
from chalicelib.clubs.roles import require_role
from chalicelib.clubs.views import MemberView
from chalicelib.core.errors import Conflict, NotFound
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job


def list_members(ctx: Context, club_id: str) -> list[MemberView]:
    require_role(ctx, club_id, Role.TD)
    return members_from(ctx, club_id, Role.MEMBER)


def members_from(ctx: Context, club_id: str, least: Role) -> list[MemberView]:
    """Those who have at least this role now."""
    club_roles = store.list_club_roles(ctx.table, club_id)
    return _with_accounts(ctx, [each for each in club_roles if each.role.covers(least)])


def directors_to_write_to(ctx: Context, club_id: str) -> list[MemberView]:
    return [each for each in members_from(ctx, club_id, Role.TD) if not each.disabled]


def _with_accounts(ctx: Context, club_roles: list[ClubRole]) -> list[MemberView]:
    roles = {club_role.account_id: club_role.role for club_role in club_roles}
    accounts = find_accounts(ctx.table, list(roles))
    return [MemberView.showing(account, role=roles[account.id]) for account in accounts]


@rereading
def change_role(ctx: Context, club_id: str, account_id: str, command: ChangeRole) -> MemberView:
    club_role = _managed_membership(ctx, club_id, account_id)
    require_role(ctx, club_id, command.role)
    succession = [] if command.role is Role.OWNER else _an_owner_stays(ctx, club_role)
    club_role = club_role.revised(role=command.role)
    ctx.table.commit(*store.save_club_role(club_role), *succession)
    return _with_accounts(ctx, [club_role])[0]


@rereading
def remove_member(ctx: Context, club_id: str, account_id: str) -> None:
    club_role = _managed_membership(ctx, club_id, account_id)
    _end(ctx, club_role)


@rereading
def leave_club(ctx: Context, club_id: str) -> None:
    require_role(ctx, club_id, Role.MEMBER)
    club_role = _get_membership(ctx, club_id, ctx.require_actor().id)
    _end(ctx, club_role)


def _end(ctx: Context, club_role: ClubRole) -> None:
    ctx.table.commit(
        *store.remove_club_role(club_role),
        *_an_owner_stays(ctx, club_role),
        post_job(ctx, MembersChanged(club_id=club_role.club_id)),
    )


def _managed_membership(ctx: Context, club_id: str, account_id: str) -> ClubRole:
    require_role(ctx, club_id, Role.ADMIN)
    club_role = _get_membership(ctx, club_id, account_id)
    require_role(ctx, club_id, club_role.role)
    return club_role


def _get_membership(ctx: Context, club_id: str, account_id: str) -> ClubRole:
    if club_role := store.find_club_role(ctx.table, club_id, account_id):
        return club_role
    raise NotFound("member")


def _an_owner_stays(ctx: Context, leaving: ClubRole) -> list[Action]:
    """A check on another owner, so that two cannot step down at once."""
    if leaving.role is not Role.OWNER:
        return []
    for other in store.list_club_roles(ctx.table, leaving.club_id):
        if other.role is Role.OWNER and other.account_id != leaving.account_id:
            return [store.membership_unchanged(other)]
    raise Conflict("last_owner", "A club needs an owner. Make someone else an owner first.")
