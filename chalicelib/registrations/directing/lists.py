"""Reading a tournament's entries, as its directors."""

from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.outbox.stopped_addresses import stopped_among
from chalicelib.registrations import store
from chalicelib.registrations.directing.search import EntryFilter, fits
from chalicelib.registrations.history import history_of
from chalicelib.registrations.models import Activity, Entry
from chalicelib.registrations.views import EntryView
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.access import directed


def list_entries(ctx: Context, tournament_id: str) -> list[Entry]:
    directed(ctx, tournament_id)
    return list(store.list_entries(ctx.table, tournament_id))


def for_directors(ctx: Context, tournament_id: str) -> Visibility:
    return Visibility(directed(ctx, tournament_id), Audience.DIRECTOR)


def page_of_entries(
    ctx: Context, tournament_id: str, wanted: EntryFilter, cursor: str | None
) -> Listing[EntryView]:
    visible = for_directors(ctx, tournament_id)
    page = store.page_of_entries(ctx.table, tournament_id, cursor).only(fits(visible, wanted))
    stopped = stopped_among(ctx, (entry.email for entry in page.items))
    return page.shown_as(lambda entry: EntryView.of(visible, entry, stopped.get(entry.email)))


def show_entry(ctx: Context, tournament_id: str, entry_id: str) -> Entry:
    directed(ctx, tournament_id)
    return store.get_entry(ctx.table, tournament_id, entry_id)


def as_directors_see(ctx: Context, entry: Entry) -> EntryView:
    stopped = stopped_among(ctx, [entry.email]).get(entry.email)
    return EntryView.of(for_directors(ctx, entry.tournament_id), entry, stopped)


def entry_history(ctx: Context, tournament_id: str, entry_id: str) -> list[Activity]:
    return history_of(ctx, show_entry(ctx, tournament_id, entry_id))
