"""The seasons that a tournament counts toward."""

from typing import TYPE_CHECKING

from chalicelib.gateways.context import Context
from chalicelib.seasons.club_index import season_ids_of_club
from chalicelib.tournaments.access import announced
from chalicelib.tournaments.models import Tournament

if TYPE_CHECKING:
    from chalicelib.seasons.models import Season


def seasons_of(ctx: Context, tournament: Tournament) -> list["Season"]:
    """Those that it is linked to, and that the caller may see."""
    if not (season_ids := season_ids_of_club(ctx.table, tournament.club_id)):
        return []
    # Imported here so that a club with no season does not pay for its rules at a cold start.
    from chalicelib.seasons.access import visible_seasons_with

    return visible_seasons_with(ctx, season_ids, tournament)


def seasons_of_tournament(ctx: Context, tournament_id: str) -> list["Season"]:
    return seasons_of(ctx, announced(ctx, tournament_id))
