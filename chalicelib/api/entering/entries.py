from chalicelib.api.door import Api, Paging
from chalicelib.core.models import Listing
from chalicelib.directory import who_is
from chalicelib.gateways.context import Context
from chalicelib.notifications.payment_link import send_payment_link
from chalicelib.prizes.categories.category_filter import InCategory, category_filter
from chalicelib.registrations.commands import (
    AddPlayer,
    EntryChanges,
    Overrides,
    ReEnter,
    TakePayment,
)
from chalicelib.registrations.directing import add_player, edit_entry, lists, withdraw
from chalicelib.registrations.directing.export import export_entries
from chalicelib.registrations.directing.in_person import take_payment
from chalicelib.registrations.directing.lists import as_directors_see
from chalicelib.registrations.directing.participants import PublicEntry, page_of_participants
from chalicelib.registrations.directing.search import EntryFilter
from chalicelib.registrations.views import ActivityView, EntryView
from chalicelib.tournaments.access import viewable
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access
from chalicelib.web.sharing import may_be_read_anywhere

api = Api(__name__)

ENTRY = "/tournaments/{tournament_id}/entries/{entry_id}"


class Participants(Paging, InCategory):
    pass


@api.get("/tournaments/{tournament_id}/participants", Access.ANYONE)
def list_participants(
    ctx: Context, request: Request, tournament_id: str, query: Participants
) -> Listing[PublicEntry]:
    """With public viewing off, for the club's members only."""
    may_be_read_anywhere(ctx, request)
    tournament = viewable(ctx, tournament_id)
    categories = category_filter(ctx, tournament, query.category)
    return page_of_participants(ctx, tournament, query.cursor, categories.entry_ids(ctx))


class EntryQuery(EntryFilter, Paging):
    pass


@api.get("/tournaments/{tournament_id}/entries", Access.TD)
def list_entries(ctx: Context, tournament_id: str, query: EntryQuery) -> Listing[EntryView]:
    """A filter thins each page, so follow `next` even from an empty one."""
    return lists.page_of_entries(ctx, tournament_id, query, query.cursor)


@api.get("/tournaments/{tournament_id}/entries.csv", Access.TD)
def export(ctx: Context, tournament_id: str) -> Reply:
    found = export_entries(ctx, tournament_id)
    return download(found.body, "text/csv; charset=utf-8", found.filename)


@api.create("/tournaments/{tournament_id}/entries", Access.TD)
def add_entry(ctx: Context, tournament_id: str, command: AddPlayer) -> EntryView:
    """Registers a player, unpaid, whatever the deadline."""
    return as_directors_see(ctx, who_is.add_entry(ctx, tournament_id, command))


@api.get(ENTRY, Access.TD)
def show_entry(ctx: Context, tournament_id: str, entry_id: str) -> EntryView:
    return as_directors_see(ctx, lists.show_entry(ctx, tournament_id, entry_id))


@api.patch(ENTRY, Access.TD)
def change_entry(
    ctx: Context, tournament_id: str, entry_id: str, command: EntryChanges
) -> EntryView:
    return as_directors_see(ctx, edit_entry.edit_entry(ctx, tournament_id, entry_id, command))


@api.delete(ENTRY, Access.TD)
def delete_entry(ctx: Context, tournament_id: str, entry_id: str) -> None:
    """Refused as has_played once they have played a game."""
    withdraw.delete_entry(ctx, tournament_id, entry_id)


@api.get(f"{ENTRY}/activity", Access.TD)
def list_activity(ctx: Context, tournament_id: str, entry_id: str) -> Listing[ActivityView]:
    history = lists.entry_history(ctx, tournament_id, entry_id)
    return Listing(items=[ActivityView.showing(activity) for activity in history])


@api.post(f"{ENTRY}/withdraw", Access.TD)
def withdraw_entry(ctx: Context, tournament_id: str, entry_id: str) -> EntryView:
    """Frees the seat. Only what the tournament's refund rule gives back is refunded."""
    return as_directors_see(ctx, withdraw.withdraw_entry(ctx, tournament_id, entry_id))


@api.post(f"{ENTRY}/register", Access.TD)
def register_entry(
    ctx: Context, tournament_id: str, entry_id: str, command: Overrides
) -> EntryView:
    """Registers someone who is waitlisted, pending payment, withdrawn or a no-show."""
    return as_directors_see(ctx, edit_entry.register_entry(ctx, tournament_id, entry_id, command))


@api.post(f"{ENTRY}/no-show", Access.TD)
def mark_no_show(ctx: Context, tournament_id: str, entry_id: str) -> EntryView:
    return as_directors_see(ctx, edit_entry.mark_no_show(ctx, tournament_id, entry_id))


@api.create(f"{ENTRY}/re-entries", Access.TD)
def re_enter(ctx: Context, tournament_id: str, entry_id: str, command: ReEnter) -> EntryView:
    """Withdraws this entry, and answers with the new one."""
    return as_directors_see(ctx, add_player.re_enter(ctx, tournament_id, entry_id, command))


@api.create(f"{ENTRY}/payments", Access.TD)
def record_payment(
    ctx: Context, tournament_id: str, entry_id: str, command: TakePayment
) -> EntryView:
    """Cash or a check. A card payment under way is stopped first."""
    return as_directors_see(ctx, take_payment(ctx, tournament_id, entry_id, command))


@api.post(f"{ENTRY}/payment-link", Access.TD)
def email_payment_link(ctx: Context, tournament_id: str, entry_id: str) -> EntryView:
    return as_directors_see(ctx, send_payment_link(ctx, tournament_id, entry_id))
