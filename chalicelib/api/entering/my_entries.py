"""For whoever has an entry's token, which comes with its order and in its confirmation."""

from chalicelib.api.door import Api, held_token
from chalicelib.api.idempotency import request_key
from chalicelib.core.decoding import decode
from chalicelib.core.errors import NotFound
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import AddRounds, MyChanges, Paying, PlaceOrder
from chalicelib.registrations.orders.place_order import place_order
from chalicelib.registrations.self_service import change_my_entry as my_changes
from chalicelib.registrations.self_service import my_entry
from chalicelib.registrations.self_service.views import MyEntryView, PastEntry
from chalicelib.registrations.views import OrderView
from chalicelib.series.repeat_tournament import next_in_series
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

api = Api(__name__)

MINE = "/tournaments/{tournament_id}/my-entries/{entry_id}"


@api.get("/me/entries", Access.SIGNED_IN)
def list_my_entries(ctx: Context) -> Listing[PastEntry]:
    return Listing(items=[PastEntry.of(ctx, mine) for mine in my_entry.my_history(ctx)])


@api.get(MINE, Access.TOKEN_HOLDER)
def show_my_entry(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> MyEntryView:
    return MyEntryView.of(
        ctx, my_entry.show_my_entry(ctx, tournament_id, entry_id, held_token(request))
    )


@api.patch(MINE, Access.TOKEN_HOLDER)
def change_my_entry(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: MyChanges
) -> MyEntryView:
    """Until the cut-off. A move to a dearer section happens once its `order` has been paid."""
    my_changes.change_my_entry(ctx, tournament_id, entry_id, held_token(request), command)
    return show_my_entry(ctx, request, tournament_id, entry_id)


@api.post(f"{MINE}/withdraw", Access.TOKEN_HOLDER)
def withdraw_myself(
    ctx: Context, request: Request, tournament_id: str, entry_id: str
) -> MyEntryView:
    my_entry.withdraw_myself(ctx, tournament_id, entry_id, held_token(request))
    return show_my_entry(ctx, request, tournament_id, entry_id)


@api.post(f"{MINE}/rounds", Access.TOKEN_HOLDER)
def add_rounds(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: AddRounds
) -> OrderView:
    return OrderView.of(
        ctx, my_changes.add_rounds(ctx, tournament_id, entry_id, held_token(request), command)
    )


@api.post(f"{MINE}/checkout", Access.TOKEN_HOLDER)
def pay_what_is_owed(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: Paying
) -> OrderView:
    order = my_changes.pay_what_is_owed(ctx, tournament_id, entry_id, held_token(request), command)
    return OrderView.of(ctx, order)


@api.create(f"{MINE}/next", Access.TOKEN_HOLDER, minds_its_own_key=True)
def enter_next_in_series(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: Paying
) -> OrderView:
    """Enters the same player, in the same section, in the series' next tournament."""
    mine = my_entry.show_my_entry(ctx, tournament_id, entry_id, held_token(request))
    if not (following := next_in_series(ctx, mine.tournament)):
        raise NotFound("next tournament")
    again = decode(PlaceOrder, mine.as_new_order() | command.pick(Paying))
    return OrderView.of(ctx, place_order(ctx, following.id, again, request_key(request)))
