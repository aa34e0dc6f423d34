"""What directors do with the whole list: check-in, teams and mail."""

from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.notifications import announcements, subscriptions
from chalicelib.notifications.commands import Addressees, Announce, Subscribe
from chalicelib.notifications.views import AnnouncementView, RecipientCount, SubscriptionView
from chalicelib.registrations.commands import ChangeTeams, CheckIn, SetDesk
from chalicelib.registrations.directing import check_in, teams
from chalicelib.registrations.directing.lists import as_directors_see
from chalicelib.registrations.views import EntryView
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/tournaments/{tournament_id}/check-in", Access.TD)
def show_desk(ctx: Context, tournament_id: str) -> check_in.DeskView:
    return check_in.show_desk(ctx, tournament_id)[0]


@api.post("/tournaments/{tournament_id}/check-in", Access.TD)
def close_or_reopen_desk(ctx: Context, tournament_id: str, command: SetDesk) -> check_in.DeskView:
    """Closing makes no-shows of those not yet here, and reopening undoes that."""
    check_in.set_desk(ctx, tournament_id, command)
    return show_desk(ctx, tournament_id)


@api.post("/tournaments/{tournament_id}/check-in/round", Access.TD)
def open_desk_for_a_round(
    ctx: Context, tournament_id: str, command: check_in.CheckInRound
) -> check_in.DeskView:
    """Clears every check-in. Only those who check in again are paired in that round."""
    check_in.open_for_round(ctx, tournament_id, command)
    return show_desk(ctx, tournament_id)


@api.post("/tournaments/{tournament_id}/entries/{entry_id}/check-in", Access.TD)
def check_player_in(ctx: Context, tournament_id: str, entry_id: str, command: CheckIn) -> EntryView:
    return as_directors_see(ctx, check_in.check_in(ctx, tournament_id, entry_id, command))


@api.get("/tournaments/{tournament_id}/team-names", Access.TD)
def list_team_names(ctx: Context, tournament_id: str) -> Listing[teams.TeamView]:
    return Listing(items=teams.list_teams(ctx, tournament_id))


@api.post("/tournaments/{tournament_id}/team-names", Access.TD)
def change_team_names(
    ctx: Context, tournament_id: str, command: ChangeTeams
) -> Listing[teams.TeamView]:
    """Renames one, merges several, or clears them."""
    teams.change_teams(ctx, tournament_id, command)
    return list_team_names(ctx, tournament_id)


@api.get("/tournaments/{tournament_id}/subscription", Access.TD)
def show_subscription(ctx: Context, tournament_id: str) -> SubscriptionView:
    return SubscriptionView(subscribed=subscriptions.is_subscribed(ctx, tournament_id))


@api.post("/tournaments/{tournament_id}/subscription", Access.TD)
def subscribe(ctx: Context, tournament_id: str, command: Subscribe) -> SubscriptionView:
    """Whether you are emailed about each entry and withdrawal."""
    subscriptions.subscribe(ctx, tournament_id, command)
    return SubscriptionView.showing(command)


@api.get("/tournaments/{tournament_id}/announcements", Access.TD)
def list_announcements(ctx: Context, tournament_id: str) -> Listing[AnnouncementView]:
    sent = announcements.list_announcements(ctx, tournament_id)
    return Listing(items=[AnnouncementView.showing(each) for each in sent])


@api.create("/tournaments/{tournament_id}/announcements", Access.TD)
def announce(ctx: Context, tournament_id: str, command: Announce) -> AnnouncementView:
    """Emails registered players. Replies come to you."""
    return AnnouncementView.showing(announcements.announce(ctx, tournament_id, command))


@api.post("/tournaments/{tournament_id}/recipient-counts", Access.TD)
def count_recipients(ctx: Context, tournament_id: str, command: Addressees) -> RecipientCount:
    """Whom an announcement would reach, and whom it would leave out. Nothing is sent."""
    return announcements.count_recipients(ctx, tournament_id, command)
