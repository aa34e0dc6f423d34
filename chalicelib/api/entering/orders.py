from chalicelib.api.door import Api, held_token
from chalicelib.api.idempotency import request_key
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import AskPrice, Paying, PlaceOrder
from chalicelib.registrations.orders.place_order import place_order
from chalicelib.registrations.orders.quote import Quote, quote
from chalicelib.registrations.self_service import my_order
from chalicelib.registrations.views import OrderView
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

api = Api(__name__)


@api.create("/tournaments/{tournament_id}/orders", Access.ANYONE, minds_its_own_key=True)
def enter_players(
    ctx: Context, request: Request, tournament_id: str, command: PlaceOrder
) -> OrderView:
    """Free entries are registered at once. Others are held for 30 minutes, to be paid for."""
    return OrderView.of(ctx, place_order(ctx, tournament_id, command, request_key(request)))


@api.post("/tournaments/{tournament_id}/quotes", Access.ANYONE)
def ask_price(ctx: Context, tournament_id: str, command: AskPrice) -> Quote:
    """What an order would cost. Nothing is held."""
    return quote(ctx, tournament_id, command)


@api.get("/orders/{order_id}", Access.TOKEN_HOLDER)
def show_order(ctx: Context, request: Request, order_id: str) -> OrderView:
    return OrderView.of(ctx, my_order.show_order(ctx, order_id, held_token(request)))


@api.post("/orders/{order_id}/checkout", Access.TOKEN_HOLDER)
def resume_payment(ctx: Context, request: Request, order_id: str, command: Paying) -> OrderView:
    """Gives a held order a `checkout_url`, or completes it if there is nothing to pay. This is
    also how an offer is accepted. A total that has changed must be sent as `expected_total`."""
    return OrderView.of(ctx, my_order.resume_payment(ctx, order_id, held_token(request), command))


@api.post("/orders/{order_id}/cancel", Access.TOKEN_HOLDER)
def cancel_order(ctx: Context, request: Request, order_id: str) -> OrderView:
    """Gives up a hold, or declines an offer. An order that is already paid stands."""
    return OrderView.of(ctx, my_order.cancel_order(ctx, order_id, held_token(request)))
