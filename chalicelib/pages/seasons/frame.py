"""What every page of a season has around it."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Role
from chalicelib.core.clock import say_date
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page
from chalicelib.seasons.access import administered
from chalicelib.seasons.board.read_leaderboard import Followed, follow
from chalicelib.tournaments.models import Tournament


def follow_as_admin(ctx: Context, season_id: str) -> Followed:
    administered(ctx, season_id)
    return follow(ctx, season_id)


def season_page(
    ctx: Context,
    followed: Followed,
    template: str,
    form: BaseModel | dict[str, Any] | None = None,
    **values: object,
) -> Page:
    season = followed.season
    return Page(
        f"seasons/{template}.html",
        form,
        club=show_club(ctx, season.club_id),
        season=season,
        followed=followed,
        here=f"/seasons/{season.id}",
        is_admin=followed.has(Role.ADMIN),
        edits=followed.has(Role.ADMIN) and not season.closed,
        **values,
    )


def versioned(view: BaseModel, followed: Followed) -> dict[str, Any]:
    """A form for one part of the season's settings."""
    return view.model_dump(mode="json") | {"version": followed.season.version}


def with_dates(tournaments: Iterable[Tournament]) -> list[tuple[str, str]]:
    """Choices that tell one club night from the next."""
    return [(each.id, f"{each.name} · {say_date(each.starts_on)}") for each in tournaments]
