from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import require_role, role_in
from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context
from chalicelib.seasons import store
from chalicelib.seasons.models import Season
from chalicelib.seasons.store import Head
from chalicelib.tournaments.models import Tournament


def administered(ctx: Context, season_id: str) -> Head:
    """The season, for one of its club's admins and nobody else."""
    head = store.get_head(ctx.table, season_id)
    require_role(ctx, head.season.club_id, Role.ADMIN)
    return head


def to_change(ctx: Context, season_id: str, version: int | None = None) -> Head:
    head = administered(ctx, season_id)
    if head.season.closed:
        raise Conflict("season_closed", "This season is closed. Reopen it to change it.")
    head.season.check_version(version)
    return head


def viewer_role(ctx: Context, season: Season) -> Role | None:
    """Turns away whoever may not follow the season."""
    needed = role_to_view(season)
    return require_role(ctx, season.club_id, needed) if needed else role_in(ctx, season.club_id)


def is_visible(season: Season, role: Role | None) -> bool:
    needed = role_to_view(season)
    return not needed or (role is not None and role.covers(needed))


def role_to_view(season: Season) -> Role | None:
    if season.draft:
        return Role.ADMIN
    return None if season.public_viewing else Role.MEMBER


def visible_seasons_with(
    ctx: Context, season_ids: list[str], tournament: Tournament
) -> list[Season]:
    linked = store.seasons_with(ctx.table, season_ids, tournament.id)
    role = role_in(ctx, tournament.club_id) if linked else None
    return [season for season in linked if is_visible(season, role)]
