"""Where the public finds a tournament."""

from chalicelib.gateways.context import Context
from chalicelib.tournaments.models import (
    Tournament,
)


def public_url(ctx: Context, tournament: Tournament) -> str:
    return ctx.url(f"/tournaments/{tournament.id}")


def short_url(ctx: Context, tournament: Tournament) -> str:
    return ctx.url(f"/t/{tournament.id}")
