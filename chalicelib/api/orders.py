from chalicelib.api.door import Api, bearer_token
from chalicelib.api.idempotency import request_key
from chalicelib.gateways.context import Context
from chalicelib.registrations import my_order
from chalicelib.registrations.commands import PlaceOrder
from chalicelib.registrations.place_order import place_order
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


@api.get("/orders/{order_id}", Access.TOKEN_HOLDER)
def show_order(ctx: Context, request: Request, order_id: str) -> OrderView:
    return OrderView.of(ctx, my_order.show_order(ctx, order_id, _token(request)))


@api.post("/orders/{order_id}/checkout", Access.TOKEN_HOLDER)
def resume_payment(ctx: Context, request: Request, order_id: str) -> OrderView:
    """Gives a held order a `checkout_url` if it has none."""
    return OrderView.of(ctx, my_order.resume_payment(ctx, order_id, _token(request)))


@api.post("/orders/{order_id}/cancel", Access.TOKEN_HOLDER)
def cancel_order(ctx: Context, request: Request, order_id: str) -> OrderView:
    """Gives up a hold. An order that is already paid stands."""
    return OrderView.of(ctx, my_order.cancel_order(ctx, order_id, _token(request)))


def _token(request: Request) -> str | None:
    return request.query.get("token") or bearer_token(request)
