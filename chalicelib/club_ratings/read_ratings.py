"""Reading the list, and one player's history."""

from dataclasses import dataclass

from chalicelib.club_ratings import store
from chalicelib.club_ratings.commands import RatingPaging, RatingSearch
from chalicelib.club_ratings.models import CasualGame, RatedPlayerRow, RatingOverride
from chalicelib.club_ratings.record import game_views, override_views
from chalicelib.club_ratings.views import (
    ClubRatingsView,
    ClubRatingView,
    ExportedClubRating,
    RatingHistoryView,
    RatingStepView,
)
from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Club, Role
from chalicelib.clubs.roles import require_role, role_in
from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context, rereading
from chalicelib.players.models import Player
from chalicelib.players.recognise import player_now, players_now
from chalicelib.players.spelling import has_words
from chalicelib.sheets.writing import write_csv

_PAGE_SIZE = 500


@dataclass(frozen=True)
class ClubRatings:
    """The list, for someone who may see it."""

    club: Club
    role: Role | None
    rows: list[RatedPlayerRow]
    updating: bool

    def matching(self, search: RatingSearch) -> list[RatedPlayerRow]:
        return (
            [row for row in self.rows if has_words(search.q, row.name)] if search.q else self.rows
        )


@rereading
def club_ratings(ctx: Context, club_id: str) -> ClubRatings:
    club = show_club(ctx, club_id)
    if not club.rating.enabled:
        raise NotFound("club rating")
    needed = (
        Role.ADMIN if club.rating.draft else None if club.rating.public_viewing else Role.MEMBER
    )
    role = require_role(ctx, club_id, needed) if needed else role_in(ctx, club_id)
    changes, listed = store.get_changes(ctx.table, club_id), store.get_list(ctx.table, club_id)
    return ClubRatings(club, role, listed.rows, listed.worked_out_from < changes.version)


def page_of_ratings(ratings: ClubRatings, query: RatingPaging) -> ClubRatingsView:
    rows, start = ratings.matching(query), query.cursor or 0
    end = start + _PAGE_SIZE
    return ClubRatingsView(
        items=[ClubRatingView.of(row) for row in rows[start:end]],
        next=str(end) if end < len(rows) else None,
        updating=ratings.updating,
    )


def export_ratings(ratings: ClubRatings, search: RatingSearch) -> bytes:
    header = ["Rank", "Player", "Rating", "Provisional", "Games", "Last change", "Changed on"]
    lines = (
        [r.rank, r.name, r.rating, "No" if r.rank else "Yes", r.games, r.change, str(r.changed_on)]
        for r in ratings.matching(search)
    )
    return write_csv([header, *lines])


def history_of(ctx: Context, ratings: ClubRatings, player_id: str) -> RatingHistoryView:
    """The id of a duplicate leads to the player that it was merged into."""
    player = player_now(ctx, ratings.club.id, player_id)
    row = next((row for row in ratings.rows if player and row.player_id == player.id), None)
    if not (player and player.is_listed and row):
        raise NotFound("player")
    return RatingHistoryView.of(row, history=_steps(ctx, player))


def export_rating(ctx: Context, player: Player) -> ExportedClubRating:
    """For the export of a player's data, which has checked who asks."""
    club_id, theirs = player.club_id, set(player.all_ids)
    games = store.list_recorded(ctx.table, club_id, CasualGame)
    overrides = store.list_recorded(ctx.table, club_id, RatingOverride)
    return ExportedClubRating(
        history=_steps(ctx, player),
        casual_games=game_views(
            ctx, club_id, [g for g in games if theirs & {g.white_id, g.black_id}]
        ),
        overrides=override_views(ctx, club_id, [o for o in overrides if o.player_id in theirs]),
    )


@rereading
def _steps(ctx: Context, player: Player) -> list[RatingStepView]:
    history = store.find_history(ctx.table, player.club_id, player.id)
    steps = history.steps if history else []
    opponents = players_now(ctx, player.club_id, {s.opponent_id for s in steps if s.opponent_id})
    return [RatingStepView.of(step, opponents) for step in steps]
