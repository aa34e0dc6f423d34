"""For whoever has an entry's token, which comes with its order and in its confirmation."""

from chalicelib.api.door import Api, held_token
from chalicelib.api.idempotency import request_key
from chalicelib.core.decoding import decode
from chalicelib.core.errors import NotFound
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.notifications.lost_links import AskForLinks, ask_for_links
from chalicelib.players.views import ProfileView
from chalicelib.registrations.commands import AddRounds, MyChanges, OwnEntry, Paying, PlaceOrder
from chalicelib.registrations.orders.place_order import place_order
from chalicelib.registrations.self_service import buy_more, my_entry
from chalicelib.registrations.self_service.save_player import save_player
from chalicelib.registrations.self_service.views import MyEntryView, PastEntry
from chalicelib.registrations.views import OrderView
from chalicelib.rounds.my_rounds import change_entry
from chalicelib.series.next_date import next_in_series
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

api = Api(__name__)

MINE = "/tournaments/{tournament_id}/my-entries/{entry_id}"


@api.get("/me/entries", Access.SIGNED_IN)
def list_my_entries(ctx: Context) -> Listing[PastEntry]:
    return Listing(items=[PastEntry.of(ctx, mine) for mine in my_entry.my_history(ctx)])


@api.post("/tournaments/{tournament_id}/entry-links", Access.ANYONE, status=202)
def send_lost_links(ctx: Context, tournament_id: str, command: AskForLinks) -> None:
    """Emails an address the links to its entries. The reply is the same if it has none."""
    ask_for_links(ctx, tournament_id, command)


@api.post("/me/entries/{entry_id}/profile", Access.SIGNED_IN)
def save_entrys_player(ctx: Context, entry_id: str, command: OwnEntry) -> ProfileView:
    """Saves the entry's player as a profile, unless you have one of that name."""
    return ProfileView.of(save_player(ctx, command.tournament_id, entry_id, command.token))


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
    change_entry(ctx, tournament_id, entry_id, held_token(request), command)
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
        ctx, buy_more.add_rounds(ctx, tournament_id, entry_id, held_token(request), command)
    )


@api.post(f"{MINE}/checkout", Access.TOKEN_HOLDER)
def pay_what_is_owed(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: Paying
) -> OrderView:
    order = buy_more.pay_what_is_owed(ctx, tournament_id, entry_id, held_token(request), command)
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
