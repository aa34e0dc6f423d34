from chalicelib.api.door import Api, Paging
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.registrations import lists
from chalicelib.registrations.add_player import add_player
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.views import ActivityView, EntryView, PublicEntry
from chalicelib.registrations.withdraw import withdraw_entry
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/tournaments/{tournament_id}/participants", Access.ANYONE)
def list_participants(ctx: Context, tournament_id: str, query: Paging) -> Listing[PublicEntry]:
    return lists.page_of_participants(ctx, tournament_id, query.cursor)


@api.get("/tournaments/{tournament_id}/entries", Access.TD)
def list_entries(ctx: Context, tournament_id: str, query: Paging) -> Listing[EntryView]:
    return lists.page_of_entries(ctx, tournament_id, query.cursor)


@api.create("/tournaments/{tournament_id}/entries", Access.TD)
def add_entry(ctx: Context, tournament_id: str, command: AddPlayer) -> EntryView:
    """Registers a player, unpaid, whatever the deadline."""
    return EntryView.of(add_player(ctx, tournament_id, command))


@api.get("/tournaments/{tournament_id}/entries/{entry_id}", Access.TD)
def show_entry(ctx: Context, tournament_id: str, entry_id: str) -> EntryView:
    return EntryView.of(lists.show_entry(ctx, tournament_id, entry_id))


@api.get("/tournaments/{tournament_id}/entries/{entry_id}/activity", Access.TD)
def list_activity(ctx: Context, tournament_id: str, entry_id: str) -> Listing[ActivityView]:
    history = lists.entry_history(ctx, tournament_id, entry_id)
    return Listing(items=[ActivityView.showing(activity) for activity in history])


@api.post("/tournaments/{tournament_id}/entries/{entry_id}/withdraw", Access.TD)
def withdraw(ctx: Context, tournament_id: str, entry_id: str) -> EntryView:
    """Frees the seat. Nothing is refunded."""
    return EntryView.of(withdraw_entry(ctx, tournament_id, entry_id))
