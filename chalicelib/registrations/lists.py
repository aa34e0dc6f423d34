"""Reading a tournament's entries, as its directors and as the public."""

from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.outbox.stopping import stopped_among
from chalicelib.registrations import store
from chalicelib.registrations.activity import history_of
from chalicelib.registrations.models import Activity, Entry, EntryStatus
from chalicelib.registrations.search import EntryFilter, fits
from chalicelib.registrations.views import EntryView, PublicEntry
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.access import directed, viewable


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


def list_participants(
    ctx: Context, tournament_id: str, among: set[str] | None = None
) -> list[PublicEntry]:
    """Highest rated first, as on a wall chart."""
    visible = Visibility(viewable(ctx, tournament_id), Audience.PUBLIC)
    entries = (e for e in store.list_entries(ctx.table, tournament_id) if _is_listed(e, among))
    shown = [(entry.player.name.sort_key, PublicEntry.of(visible, entry)) for entry in entries]
    return [each for _, each in sorted(shown, key=lambda pair: (-(pair[1].rating or 0), pair[0]))]


def page_of_participants(
    ctx: Context, tournament_id: str, cursor: str | None, among: set[str] | None = None
) -> Listing[PublicEntry]:
    visible = Visibility(viewable(ctx, tournament_id), Audience.PUBLIC)
    page = store.page_of_entries(ctx.table, tournament_id, cursor)
    listed = page.only(lambda entry: _is_listed(entry, among))
    return listed.shown_as(lambda entry: PublicEntry.of(visible, entry))


def _is_listed(entry: Entry, among: set[str] | None) -> bool:
    return entry.status is EntryStatus.REGISTERED and (among is None or entry.id in among)
