from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.ratings import nwsrs_upload
from chalicelib.ratings.commands import NewNwsrsUpload
from chalicelib.ratings.views import NewNwsrsUploadView, NwsrsView, OnlineCard, RatedPlayerView
from chalicelib.registrations.directing.lists import as_directors_see
from chalicelib.registrations.views import EntryView
from chalicelib.verification import check_entry, refresh, reminders, report, search
from chalicelib.verification.commands import PlayerSearch, RatingsChanges, Remind
from chalicelib.verification.views import RatingsView, RemindersView
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/ratings/{federation}", Access.ANYONE)
def find_rated_players(
    ctx: Context, federation: str, query: PlayerSearch
) -> Listing[RatedPlayerView]:
    """At uscf, fide or nwsrs. No such player is an empty list, and no answer is a 503."""
    found = search.find_players(ctx, federation, query)
    return Listing(items=[RatedPlayerView.of(record) for record in found])


@api.get("/tournaments/{tournament_id}/ratings", Access.TD)
def show_ratings(ctx: Context, tournament_id: str) -> RatingsView:
    return report.show_ratings(ctx, tournament_id)


@api.patch("/tournaments/{tournament_id}/ratings", Access.TD)
def choose_supplement(ctx: Context, tournament_id: str, command: RatingsChanges) -> RatingsView:
    """Another month starts a refresh."""
    refresh.choose_supplement(ctx, tournament_id, command)
    return report.show_ratings(ctx, tournament_id)


@api.post("/tournaments/{tournament_id}/ratings/refresh", Access.TD, status=202)
def refresh_ratings(ctx: Context, tournament_id: str) -> RatingsView:
    """Poll the tournament's ratings until the refresh has finished."""
    refresh.start_refresh(ctx, tournament_id)
    return report.show_ratings(ctx, tournament_id)


@api.post("/tournaments/{tournament_id}/ratings/reminders", Access.TD, status=202)
def remind_players(ctx: Context, tournament_id: str, command: Remind) -> RemindersView:
    """Emails those who are listed under `memberships` or `misfits`, at most once a day."""
    return reminders.remind(ctx, tournament_id, command)


@api.post("/tournaments/{tournament_id}/entries/{entry_id}/verify", Access.TD)
def verify_entry(ctx: Context, tournament_id: str, entry_id: str) -> EntryView:
    """Asks the federations again, now. Frozen ratings stay as they are."""
    return as_directors_see(ctx, check_entry.check_again(ctx, tournament_id, entry_id))


@api.get("/tournaments/{tournament_id}/entries/{entry_id}/online-ratings", Access.TD)
def list_online_ratings(ctx: Context, tournament_id: str, entry_id: str) -> Listing[OnlineCard]:
    return Listing(items=check_entry.online_ratings(ctx, tournament_id, entry_id))


@api.get("/clubs/{club_id}/nwsrs", Access.TD)
def show_nwsrs_list(ctx: Context, club_id: str) -> NwsrsView:
    return nwsrs_upload.show_nwsrs(ctx, club_id)


@api.create("/clubs/{club_id}/nwsrs/uploads", Access.TD)
def upload_nwsrs_list(ctx: Context, club_id: str, command: NewNwsrsUpload) -> NewNwsrsUploadView:
    """Upload the file as the reply says, then poll the list until its last upload has ended."""
    return nwsrs_upload.start_upload(ctx, club_id, command)
