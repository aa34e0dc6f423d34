"""Who may do what in a club."""

from chalicelib.clubs import store
from chalicelib.clubs.models import Role
from chalicelib.core.errors import Forbidden
from chalicelib.gateways.context import Context

_WHO = {
    Role.MEMBER: "members",
    Role.TD: "tournament directors",
    Role.ADMIN: "admins",
    Role.OWNER: "owners",
}


def role_in(ctx: Context, club_id: str) -> Role | None:
    club_role = ctx.actor and store.find_club_role(ctx.table, club_id, ctx.actor.id)
    return club_role.role if club_role else None


def has_role(ctx: Context, club_id: str, needed: Role) -> bool:
    role = role_in(ctx, club_id)
    return role is not None and role.covers(needed)


def require_role(ctx: Context, club_id: str, needed: Role) -> Role:
    ctx.require_actor()
    role = role_in(ctx, club_id)
    if role is None or not role.covers(needed):
        raise Forbidden("forbidden", f"Only this club's {_WHO[needed]} can do that.")
    return role
