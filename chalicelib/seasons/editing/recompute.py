"""After the rules have changed: what recomputing would do, and the admin's choice."""

from dataclasses import replace
from decimal import Decimal

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.seasons import OfSeason
from chalicelib.seasons import store
from chalicelib.seasons.access import administered, to_change
from chalicelib.seasons.board.catch_up import leaderboard_from
from chalicelib.seasons.commands import Recomputation
from chalicelib.seasons.editing.save_change import save_settings
from chalicelib.seasons.leaderboard import SeasonStanding
from chalicelib.seasons.points.decimals import rounded
from chalicelib.seasons.views import CountedEventView


class Difference(View):
    player_id: str
    name: str
    rank_now: int | None
    rank_then: int | None
    points_now: Decimal
    points_then: Decimal


class RecomputationPreview(View):
    events: list[CountedEventView] = Field(description="Those that are scored by earlier rules.")
    players: list[Difference] = Field(description="Those whose rank or points would change.")
    version: int


@rereading
def preview_recomputation(ctx: Context, season_id: str) -> RecomputationPreview:
    season = administered(ctx, season_id).season
    book = store.get_book(ctx.table, season)
    now = leaderboard_from(ctx, book)
    then = leaderboard_from(ctx, replace(book, season=season.but(recomputed_with=season.scoring)))
    before = {row.player_id: row for row in now.rows}
    pairs = ((before[row.player_id], row) for row in then.rows if row.player_id in before)
    return RecomputationPreview(
        events=[CountedEventView.showing(event) for event in now.outdated],
        players=[_difference(a, b) for a, b in pairs if (a.rank, a.points) != (b.rank, b.points)],
        version=season.version,
    )


def _difference(now: SeasonStanding, then: SeasonStanding) -> Difference:
    return Difference.showing(
        now,
        rank_now=now.rank,
        rank_then=then.rank,
        points_now=rounded(now.points),
        points_then=rounded(then.points),
    )


@rereading
def decide_recomputation(ctx: Context, season_id: str, command: Recomputation) -> None:
    head = to_change(ctx, season_id, command.version)
    scoring, earlier = head.season.scoring, head.season.recomputed_with
    save_settings(
        ctx,
        head,
        OfSeason.RECOMPUTED_COMPLETED_EVENTS()
        if command.recompute
        else OfSeason.KEPT_COMPLETED_EVENTS(),
        recomputed_with=scoring if command.recompute else earlier,
        decided_edition=scoring.edition,
    )
