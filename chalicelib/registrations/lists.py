"""Reading a tournament's entries, as its directors and as the public."""

from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.registrations import store
from chalicelib.registrations.activity import history_of
from chalicelib.registrations.models import Activity, Entry, EntryStatus
from chalicelib.registrations.views import EntryView, PublicEntry
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


def list_entries(ctx: Context, tournament_id: str) -> list[Entry]:
    directed(ctx, tournament_id)
    return list(store.list_entries(ctx.table, tournament_id))


def page_of_entries(ctx: Context, tournament_id: str, cursor: str | None) -> Listing[EntryView]:
    directed(ctx, tournament_id)
    return store.page_of_entries(ctx.table, tournament_id, cursor).shown_as(EntryView.of)


def show_entry(ctx: Context, tournament_id: str, entry_id: str) -> Entry:
    directed(ctx, tournament_id)
    return store.get_entry(ctx.table, tournament_id, entry_id)


def entry_history(ctx: Context, tournament_id: str, entry_id: str) -> list[Activity]:
    return history_of(ctx, show_entry(ctx, tournament_id, entry_id))


def list_participants(ctx: Context, tournament: Tournament) -> list[PublicEntry]:
    """Highest rated first, as on a wall chart."""
    entries = filter(_is_public, store.list_entries(ctx.table, tournament.id))
    ranked = sorted(entries, key=lambda e: (-(e.player.listed_rating or 0), e.player.name.sort_key))
    return [PublicEntry.of(entry) for entry in ranked]


def page_of_participants(
    ctx: Context, tournament_id: str, cursor: str | None
) -> Listing[PublicEntry]:
    page = store.page_of_entries(ctx.table, get_tournament(ctx.table, tournament_id).id, cursor)
    return page.only(_is_public).shown_as(PublicEntry.of)


def _is_public(entry: Entry) -> bool:
    return entry.status is EntryStatus.REGISTERED
