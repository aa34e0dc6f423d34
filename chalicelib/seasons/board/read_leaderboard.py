"""Reading the leaderboard, a category's board and one player's season."""

from dataclasses import dataclass
from fractions import Fraction

from chalicelib.clubs.models import Role
from chalicelib.core.errors import NotFound
from chalicelib.core.models import find
from chalicelib.gateways.context import Context, rereading
from chalicelib.seasons import store
from chalicelib.seasons.access import viewer_role
from chalicelib.seasons.board.views import (
    Breakdown,
    EventResultView,
    LeaderboardRow,
    LeaderboardView,
    PlayerSeason,
    Progress,
)
from chalicelib.seasons.commands import LeaderboardPaging, LeaderboardSearch
from chalicelib.seasons.leaderboard import Columns, Leaderboard, SeasonStanding
from chalicelib.seasons.models import Season, SeasonCategory, SeasonEvent
from chalicelib.seasons.points.decimals import ZERO, rounded
from chalicelib.seasons.points.event_points import EventResult
from chalicelib.seasons.points.player_total import tally
from chalicelib.seasons.views import CountedEventView, OutsideBonusView

_PAGE_SIZE = 500


@dataclass(frozen=True)
class Followed:
    """A season, for someone who may follow it."""

    season: Season
    leaderboard: Leaderboard
    role: Role | None
    updating: bool

    def has(self, role: Role) -> bool:
        return self.role is not None and self.role.covers(role)

    @property
    def categories(self) -> list[SeasonCategory]:
        """The members of a category by gender are for directors alone."""
        return [c for c in self.season.categories if self.has(Role.TD) or not c.reveals_gender]

    @property
    def leaders(self) -> list[Progress]:
        progress = self.leaderboard.progress
        leading = self.leaderboard.rows[: len(progress)]
        return [Progress.showing(row, points=progress[row.player_id]) for row in leading]

    def rows(self, search: LeaderboardSearch) -> list[SeasonStanding]:
        if search.category and not find(self.categories, search.category):
            raise NotFound("category")
        rows = self.leaderboard.of_category(search.category)
        return [row for row in rows if search.finds(row.name)]


@rereading
def follow(ctx: Context, season_id: str) -> Followed:
    (season, contents), leaderboard = store.get_with_leaderboard(ctx.table, season_id)
    updating = leaderboard.worked_out_from != contents.version
    return Followed(season, leaderboard, viewer_role(ctx, season), updating)


def page_of_leaderboard(ctx: Context, season_id: str, query: LeaderboardPaging) -> LeaderboardView:
    followed = follow(ctx, season_id)
    leaderboard, rows = followed.leaderboard, followed.rows(query)
    start = query.cursor or 0
    end = start + _PAGE_SIZE
    return LeaderboardView.showing(
        followed,
        leaderboard,
        events=[CountedEventView.showing(event) for event in leaderboard.events],
        results_that_count=followed.season.best.out_of(len(leaderboard.events)),
        items=[LeaderboardRow.of(leaderboard.columns, row) for row in rows[start:end]],
        next=str(end) if end < len(rows) else None,
    )


@rereading
def season_of_player(ctx: Context, followed: Followed, player_id: str) -> PlayerSeason:
    season, columns = followed.season, followed.leaderboard.columns
    row = next((row for row in followed.leaderboard.rows if row.player_id == player_id), None)
    if not row:
        raise NotFound("player")
    book = store.get_book(ctx.table, season)
    theirs = [{player_id: each[player_id]} if player_id in each else {} for each in book.results]
    counted = {r.event_id for each in tally(theirs, [], season.best) for r in each.counted}
    outside = [bonus for bonus in book.by_hand.outside if bonus.player_id == player_id]
    return PlayerSeason.showing(
        row,
        points=rounded(row.points),
        columns=columns,
        events=[
            _result(columns, event, result, counted=event.tournament_id in counted)
            for event, results in zip(book.completed, theirs, strict=True)
            for result in results.values()
        ],
        outside=[
            OutsideBonusView.of(season, bonus, row.name)
            for bonus in sorted(outside, key=lambda bonus: bonus.awarded_on)
        ],
        outside_total=rounded(sum((bonus.value for bonus in outside), ZERO)),
    )


def _result(
    columns: Columns, event: SeasonEvent, result: EventResult, *, counted: bool
) -> EventResultView:
    bonuses = {**result.manual, **{rule.id: rule.bonus for rule in result.rules}}
    return EventResultView.showing(
        event,
        place=result.place,
        score=result.score,
        counted=counted,
        base=rounded(result.base),
        bonuses=Breakdown.of(columns, bonuses),
        total=rounded(result.base + Fraction(sum(bonuses.values()))),
    )
