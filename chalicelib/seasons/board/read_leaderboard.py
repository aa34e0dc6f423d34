"""Reading the leaderboard, a category's board and one player's season."""

from dataclasses import dataclass
from fractions import Fraction

from chalicelib.clubs.models import Role
from chalicelib.core.errors import NotFound
from chalicelib.core.models import find
from chalicelib.gateways.context import Context, rereading
from chalicelib.seasons import store
from chalicelib.seasons.access import viewer_role
from chalicelib.seasons.board.player_results import results_of
from chalicelib.seasons.board.views import (
    Breakdown,
    EventResultView,
    LeaderboardRow,
    LeaderboardView,
    PlayerSeason,
    Progress,
)
from chalicelib.seasons.commands import LeaderboardPaging, LeaderboardSearch
from chalicelib.seasons.leaderboard import (
    Columns,
    CountedEvent,
    KeptResult,
    Leaderboard,
    SeasonStanding,
)
from chalicelib.seasons.models import Season, SeasonCategory
from chalicelib.seasons.points.decimals import ZERO, rounded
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
        """The members of some are for directors alone."""
        return [c for c in self.season.categories if self.has(Role.TD) or c.is_public]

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
    season, board = followed.season, followed.leaderboard
    number = next((n for n, row in enumerate(board.rows) if row.player_id == player_id), None)
    if number is None:
        raise NotFound("player")
    row, events = board.rows[number], {event.tournament_id: event for event in board.events}
    has_outside = any(column.id in row.bonuses for column in board.columns.outside)
    given = store.get_by_hand(ctx.table, season.id).outside if has_outside else []
    outside = [bonus for bonus in given if bonus.player_id == player_id]
    return PlayerSeason.showing(
        row,
        points=rounded(row.points),
        columns=board.columns,
        results_that_count=season.best.out_of(len(events)),
        events=[
            _result(board.columns, events[result.tournament_id], result)
            for result in results_of(ctx, season, board, number)
            if result.tournament_id in events
        ],
        outside=[
            OutsideBonusView.of(season, bonus, row.name)
            for bonus in sorted(outside, key=lambda bonus: bonus.awarded_on)
        ],
        outside_total=rounded(sum((bonus.value for bonus in outside), ZERO)),
    )


def _result(columns: Columns, event: CountedEvent, result: KeptResult) -> EventResultView:
    base = Fraction(result.base)
    return EventResultView.showing(
        event,
        result,
        base=rounded(base),
        bonuses=Breakdown.of(columns, result.bonuses),
        total=rounded(base + Fraction(sum(result.bonuses.values()))),
    )
