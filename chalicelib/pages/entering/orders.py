"""An order's page: where a payer comes back to, and where an offer of a seat is answered."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.payments.payable import AttemptState
from chalicelib.registrations.commands import Paying
from chalicelib.registrations.models import Order
from chalicelib.registrations.self_service import my_order
from chalicelib.registrations.self_service.save_player import unsaved
from chalicelib.registrations.self_service.views import PastEntry
from chalicelib.registrations.tokens import order_path
from chalicelib.registrations.views import OrderView
from chalicelib.team_orders.read_invoice import team_path
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.offer import show_offer
from chalicelib.verification.concerns import lapsing_membership
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/orders/{order_id}", Access.TOKEN_HOLDER)
def order_page(ctx: Context, request: Request, order_id: str) -> Page | Redirect:
    order = my_order.show_order(ctx, order_id, request.query.get("token"))
    if order.team_order_id:
        return Redirect(team_path(ctx, order.team_order_id))
    offer = show_offer(ctx, order.tournament_id)
    entered = my_order.listed_entries(ctx, offer.tournament, order) if ctx.actor else []
    entries = my_order.entries_in(ctx, order)
    return Page(
        "entering/order.html",
        offer=offer,
        order=order,
        view=OrderView.of(ctx, order, entries),
        balance=my_order.balance_of_order(offer.tournament, order, entries),
        unsaved=[PastEntry.of(ctx, each) for each in unsaved(ctx, entered)],
        lapsing=_lapsing(ctx, offer.tournament, order),
    )


def _lapsing(ctx: Context, tournament: Tournament, order: Order) -> list[tuple[str, str]]:
    """Who must join US Chess or renew, and why. The form says so only with JavaScript."""
    if not tournament.rated_by:
        return []
    return [
        (str(mine.entry.player.name), why)
        for mine in my_order.listed_entries(ctx, tournament, order)
        if mine.can_change and (why := lapsing_membership(tournament, mine.entry, ctx.now()))
    ]


@pages.post("/orders/{order_id}/pay", Access.TOKEN_HOLDER, shown_by=order_page)
def resume_payment(ctx: Context, request: Request, order_id: str, command: Paying) -> Redirect:
    return onwards(ctx, my_order.resume_payment(ctx, order_id, request.query.get("token"), command))


@pages.post("/orders/{order_id}/cancel", Access.TOKEN_HOLDER, shown_by=order_page)
def cancel(ctx: Context, request: Request, order_id: str) -> Redirect:
    return onwards(ctx, my_order.cancel_order(ctx, order_id, request.query.get("token")))


def onwards(ctx: Context, order: Order) -> Redirect:
    attempt = order.attempt_in(AttemptState.OPEN)
    return Redirect(attempt.url if attempt and attempt.url else order_path(ctx, order.id))
