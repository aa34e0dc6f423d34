"""Founding a club and keeping its details."""

import re
import unicodedata

from chalicelib.clubs import store
from chalicelib.clubs.commands import ClubChanges, ClubDetails, NewClub
from chalicelib.clubs.models import Club, ClubRole, Role
from chalicelib.clubs.operator_settings import require_creator
from chalicelib.clubs.roles import require_role
from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_code
from chalicelib.core.markdown import with_html
from chalicelib.gateways.context import Context, rereading


@rereading
def create_club(ctx: Context, command: NewClub) -> Club:
    founder = require_creator(ctx)
    club_id = command.id or _short_name(command.name)
    if store.find_clubs(ctx.table, [club_id]):
        if command.id:
            raise Conflict("id_taken", "Another club has that short name.", field="id")
        club_id = f"{club_id}-{new_code(4)}"
    club = Club(id=club_id, created_at=ctx.now(), **command.pick(ClubDetails))
    ownership = ClubRole(club_id=club.id, account_id=founder.id, role=Role.OWNER)
    ctx.table.commit(store.save_club(club), *store.save_club_role(ownership))
    return club


def _short_name(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))[:34].strip("-") or "club"


def show_club(ctx: Context, club_id: str) -> Club:
    return store.get_club(ctx.table, club_id)


def club_for(ctx: Context, club_id: str, role: Role) -> Club:
    """The club, for someone who has at least this role in it."""
    club = show_club(ctx, club_id)
    require_role(ctx, club_id, role)
    return club


def my_clubs(ctx: Context) -> list[tuple[Club, Role]]:
    club_roles = store.club_roles_of(ctx.table, ctx.require_actor().id)
    roles = {club_role.club_id: club_role.role for club_role in club_roles}
    return [(club, roles[club.id]) for club in store.find_clubs(ctx.table, list(roles))]


@rereading
def edit_club(ctx: Context, club_id: str, command: ClubChanges) -> Club:
    club = club_for(ctx, club_id, Role.ADMIN)
    club.check_version(command.version)
    club = club.revised(**with_html(command.changed(), club.description))
    ctx.table.commit(store.save_club(club))
    return club
