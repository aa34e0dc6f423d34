"""A club's people. Nobody can give or take a role above their own, and one owner always stays."""

from chalicelib.accounts.store import find_accounts
from chalicelib.clubs import store
from chalicelib.clubs.commands import ChangeRole
from chalicelib.clubs.models import MembersChanged, Membership, Role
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
    memberships = store.list_memberships(ctx.table, club_id)
    return _with_accounts(ctx, [each for each in memberships if each.role.covers(least)])


def _with_accounts(ctx: Context, memberships: list[Membership]) -> list[MemberView]:
    roles = {membership.account_id: membership.role for membership in memberships}
    accounts = find_accounts(ctx.table, list(roles))
    return [MemberView.showing(account, role=roles[account.id]) for account in accounts]


@rereading
def change_role(ctx: Context, club_id: str, account_id: str, command: ChangeRole) -> MemberView:
    membership = _managed_membership(ctx, club_id, account_id)
    require_role(ctx, club_id, command.role)
    succession = [] if command.role is Role.OWNER else _an_owner_stays(ctx, membership)
    membership = membership.revised(role=command.role)
    ctx.table.commit(*store.save_membership(membership), *succession)
    return _with_accounts(ctx, [membership])[0]


@rereading
def remove_member(ctx: Context, club_id: str, account_id: str) -> None:
    membership = _managed_membership(ctx, club_id, account_id)
    _end(ctx, membership)


@rereading
def leave_club(ctx: Context, club_id: str) -> None:
    require_role(ctx, club_id, Role.MEMBER)
    membership = _get_membership(ctx, club_id, ctx.require_actor().id)
    _end(ctx, membership)


def _end(ctx: Context, membership: Membership) -> None:
    ctx.table.commit(
        *store.remove_membership(membership),
        *_an_owner_stays(ctx, membership),
        post_job(ctx, MembersChanged(club_id=membership.club_id)),
    )


def _managed_membership(ctx: Context, club_id: str, account_id: str) -> Membership:
    require_role(ctx, club_id, Role.ADMIN)
    membership = _get_membership(ctx, club_id, account_id)
    require_role(ctx, club_id, membership.role)
    return membership


def _get_membership(ctx: Context, club_id: str, account_id: str) -> Membership:
    if membership := store.find_membership(ctx.table, club_id, account_id):
        return membership
    raise NotFound("member")


def _an_owner_stays(ctx: Context, leaving: Membership) -> list[Action]:
    """A check on another owner, so that two cannot step down at once."""
    if leaving.role is not Role.OWNER:
        return []
    for other in store.list_memberships(ctx.table, leaving.club_id):
        if other.role is Role.OWNER and other.account_id != leaving.account_id:
            return [store.membership_unchanged(other)]
    raise Conflict("last_owner", "A club needs an owner. Make someone else an owner first.")
