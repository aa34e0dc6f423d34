from chalicelib.api.door import Api, held_token
from chalicelib.api.idempotency import request_key
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import Paying
from chalicelib.registrations.orders.checkout import open_checkout
from chalicelib.team_orders import approve, change_list, commands, enter_list
from chalicelib.team_orders.earlier_lists import ask_for_lists
from chalicelib.team_orders.pay_by_card import pay_by_card
from chalicelib.team_orders.read_invoice import (
    coached,
    current_invoice,
    for_director,
    list_invoices,
)
from chalicelib.team_orders.record_check import record_check
from chalicelib.team_orders.remind import remind_now
from chalicelib.team_orders.views import RecordedPaymentView, TeamOrderView
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

api = Api(__name__)

OF_TOURNAMENT = "/tournaments/{tournament_id}/team-orders"
TEAM = "/team-orders/{team_order_id}"


def _as_it_stands(ctx: Context, team_order_id: str) -> TeamOrderView:
    return TeamOrderView.of(ctx, current_invoice(ctx, team_order_id))


@api.create(OF_TOURNAMENT, Access.ANYONE, minds_its_own_key=True)
def enter_team(
    ctx: Context, request: Request, tournament_id: str, command: commands.PlaceTeamOrder
) -> TeamOrderView:
    """Seats every player or none. A refusal names each row that is in the way."""
    invoice = enter_list.place_team_order(ctx, tournament_id, command, request_key(request))
    if not invoice.seats_held:
        return TeamOrderView.of(ctx, invoice)
    open_checkout(ctx, invoice.seats_held.id)
    return _as_it_stands(ctx, invoice.team.id)


@api.get(OF_TOURNAMENT, Access.TD)
def list_team_orders(ctx: Context, tournament_id: str) -> Listing[TeamOrderView]:
    return Listing(
        items=[TeamOrderView.of(ctx, each) for each in list_invoices(ctx, tournament_id)]
    )


@api.post("/tournaments/{tournament_id}/team-links", Access.ANYONE, status=204)
def email_team_links(ctx: Context, tournament_id: str, command: commands.AskForLists) -> None:
    """Emails a coach the links to their lists here and at the club's earlier tournaments."""
    ask_for_lists(ctx, tournament_id, command)


@api.get(TEAM, Access.TOKEN_HOLDER)
def show_team_order(ctx: Context, request: Request, team_order_id: str) -> TeamOrderView:
    """Directors need no `token`."""
    if ctx.actor and "token" not in request.query:
        return TeamOrderView.of(ctx, for_director(ctx, team_order_id))
    return TeamOrderView.of(ctx, coached(ctx, team_order_id, held_token(request)))


@api.patch(TEAM, Access.TOKEN_HOLDER)
def change_team_billing(
    ctx: Context, request: Request, team_order_id: str, command: commands.BillingChanges
) -> TeamOrderView:
    change_list.change_billing(ctx, team_order_id, held_token(request), command)
    return _as_it_stands(ctx, team_order_id)


@api.post(f"{TEAM}/entries", Access.TOKEN_HOLDER)
def add_to_team(
    ctx: Context, request: Request, team_order_id: str, command: commands.AddToTeam
) -> TeamOrderView:
    enter_list.add_to_team(ctx, team_order_id, held_token(request), command)
    return _as_it_stands(ctx, team_order_id)


@api.post(TEAM + "/entries/{entry_id}/swap", Access.TOKEN_HOLDER)
def swap_team_player(
    ctx: Context, request: Request, team_order_id: str, entry_id: str, command: commands.TeamPlayer
) -> TeamOrderView:
    """Another child takes the entry over, with its seat and what has been paid for it."""
    change_list.swap_player(ctx, team_order_id, held_token(request), entry_id, command)
    return _as_it_stands(ctx, team_order_id)


@api.post(TEAM + "/entries/{entry_id}/withdraw", Access.TOKEN_HOLDER)
def withdraw_team_player(
    ctx: Context, request: Request, team_order_id: str, entry_id: str
) -> TeamOrderView:
    change_list.withdraw_player(ctx, team_order_id, held_token(request), entry_id)
    return _as_it_stands(ctx, team_order_id)


@api.post(f"{TEAM}/checkout", Access.TOKEN_HOLDER)
def pay_team_order(
    ctx: Context, request: Request, team_order_id: str, command: Paying
) -> TeamOrderView:
    """Gives a `checkout_url` for the balance."""
    pay_by_card(ctx, team_order_id, held_token(request), command)
    return _as_it_stands(ctx, team_order_id)


@api.create(f"{TEAM}/payments", Access.TD)
def record_team_payment(
    ctx: Context, team_order_id: str, command: commands.TeamPayment
) -> RecordedPaymentView:
    """One check, or cash, shared over the players in proportion to what each owes."""
    payment = record_check(ctx, team_order_id, command)
    balance = current_invoice(ctx, team_order_id).balance.owed.decimal
    return RecordedPaymentView.showing(
        payment, check_number=command.check_number, amount=payment.amount.decimal, balance=balance
    )


@api.post(f"{TEAM}/approve", Access.TD)
def approve_team_order(ctx: Context, team_order_id: str) -> TeamOrderView:
    """Registers whoever is waiting, and lifts the limit on its unpaid seats."""
    approve.approve(ctx, team_order_id)
    return _as_it_stands(ctx, team_order_id)


@api.post(f"{TEAM}/decline", Access.TD)
def decline_team_order(ctx: Context, team_order_id: str) -> TeamOrderView:
    """Frees the seats that are waiting for approval."""
    approve.decline(ctx, team_order_id)
    return _as_it_stands(ctx, team_order_id)


@api.post(f"{TEAM}/reminder", Access.TD, status=204)
def remind_coach(ctx: Context, team_order_id: str) -> None:
    remind_now(ctx, team_order_id)
