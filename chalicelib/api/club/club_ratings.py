from chalicelib.api.door import Api
from chalicelib.club_ratings import commands, manage, read_ratings, record, views
from chalicelib.club_ratings.read_ratings import club_ratings
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/clubs/{club_id}/rating-settings", Access.ADMIN)
def show_club_rating_settings(ctx: Context, club_id: str) -> views.RatingTermsView:
    return views.RatingTermsView.of(club_for(ctx, club_id, Role.ADMIN))


@api.patch("/clubs/{club_id}/rating-settings", Access.ADMIN)
def edit_club_rating_settings(
    ctx: Context, club_id: str, command: commands.RatingTermsChanges
) -> views.RatingTermsView:
    """Every rating is worked out again from the first game."""
    return views.RatingTermsView.of(manage.edit_terms(ctx, club_id, command))


@api.get("/clubs/{club_id}/ratings", Access.ANYONE)
def list_club_ratings(
    ctx: Context, club_id: str, query: commands.RatingPaging
) -> views.ClubRatingsView:
    """404 while the club keeps no rating."""
    return read_ratings.page_of_ratings(club_ratings(ctx, club_id), query)


@api.get("/clubs/{club_id}/ratings.csv", Access.ANYONE)
def download_club_ratings(ctx: Context, club_id: str, query: commands.RatingSearch) -> Reply:
    ratings = club_ratings(ctx, club_id)
    filename = f"{ratings.club.name} ratings.csv"
    return download(
        read_ratings.export_ratings(ratings, query), "text/csv; charset=utf-8", filename
    )


@api.get("/clubs/{club_id}/ratings/{player_id}", Access.ANYONE)
def show_club_rating(ctx: Context, club_id: str, player_id: str) -> views.RatingHistoryView:
    return read_ratings.history_of(ctx, club_ratings(ctx, club_id), player_id)


@api.get("/clubs/{club_id}/rated-events", Access.ADMIN)
def list_club_rated_events(ctx: Context, club_id: str) -> Listing[views.RatedEventView]:
    return Listing(items=manage.list_rated_events(ctx, club_id))


@api.put("/clubs/{club_id}/rated-events/{tournament_id}", Access.ADMIN)
def count_club_rated_event(
    ctx: Context, club_id: str, tournament_id: str, command: commands.CountEvent
) -> views.RatedEventView:
    """Leaves a completed tournament out of the club's rating, or puts it back."""
    return manage.count_event(ctx, club_id, tournament_id, command)


@api.get("/clubs/{club_id}/casual-games", Access.TD)
def list_casual_games(
    ctx: Context, club_id: str, query: commands.RecordPaging
) -> Listing[views.CasualGameView]:
    return record.page_of_games(ctx, club_id, query.cursor)


@api.create("/clubs/{club_id}/casual-games", Access.TD)
def record_casual_game(
    ctx: Context, club_id: str, command: commands.NewCasualGame
) -> views.CasualGameView:
    return record.record_game(ctx, club_id, command)


@api.post("/clubs/{club_id}/casual-games/{game_id}/void", Access.TD)
def void_casual_game(ctx: Context, club_id: str, game_id: str) -> views.CasualGameView:
    """It stays on the record, and no longer counts."""
    return record.void_game(ctx, club_id, game_id)


@api.get("/clubs/{club_id}/rating-overrides", Access.TD)
def list_rating_overrides(
    ctx: Context, club_id: str, query: commands.RecordPaging
) -> Listing[views.RatingOverrideView]:
    return record.page_of_overrides(ctx, club_id, query.cursor)


@api.create("/clubs/{club_id}/rating-overrides", Access.TD)
def override_club_rating(
    ctx: Context, club_id: str, command: commands.NewRatingOverride
) -> views.RatingOverrideView:
    return record.override_rating(ctx, club_id, command)


@api.post("/clubs/{club_id}/rating-overrides/{override_id}/void", Access.TD)
def void_rating_override(ctx: Context, club_id: str, override_id: str) -> views.RatingOverrideView:
    """It stays on the record, and no longer counts."""
    return record.void_override(ctx, club_id, override_id)
