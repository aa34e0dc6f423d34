"""A card pays through an ordinary order, so holds, `settle` and refunds treat it like any other."""

from functools import partial

from chalicelib.clubs.connect import show_merchant
from chalicelib.core.errors import Conflict
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.money import OfMoney
from chalicelib.registrations.billing import check_was_seen
from chalicelib.registrations.commands import Paying
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Order
from chalicelib.registrations.orders.holds import HOLD_TIME
from chalicelib.registrations.orders.settle import cancel_hold
from chalicelib.registrations.self_service.my_order import resume_payment
from chalicelib.registrations.tokens import order_token
from chalicelib.team_orders import store
from chalicelib.team_orders.hold_list import hold_whole, order_for, waiting
from chalicelib.team_orders.read_invoice import coached


def pay_by_card(ctx: Context, team_order_id: str, token: str | None, command: Paying) -> Order:
    """The order, with an open session unless it has just been paid."""
    order_id = _hold_to_pay(ctx, team_order_id, token, command)
    return resume_payment(ctx, order_id, order_token(ctx, order_id), command)


@rereading
def _hold_to_pay(ctx: Context, team_order_id: str, token: str | None, command: Paying) -> str:
    invoice = coached(ctx, team_order_id, token)
    if invoice.seats_held:
        return invoice.seats_held.id
    if not (amount := invoice.by_card):
        raise Conflict("nothing_to_pay", "There is nothing to pay by card just now.")
    check_was_seen(command.expected_total, amount)
    show_merchant(ctx, invoice.tournament.club_id).account_to_charge()
    shares = {entry.id: entry.unpaid for entry in invoice.owing}
    for earlier in invoice.checkouts:
        if earlier.shares == shares and earlier.total == earlier.agreed_total:
            return earlier.id
    if in_the_way := {entry.held_by for entry in invoice.owing if entry.held_by}:
        for order_id in in_the_way:
            cancel_hold(ctx, order_id)
        raise Stale
    order = order_for(ctx, invoice.tournament, invoice.team, invoice.owing)
    # The team's version makes a check that is being recorded just now start again, or this.
    claiming = store.save_team_order(invoice.team.revised())
    hold_whole(
        ctx, order, invoice.owing, claiming, within=None, deciding=partial(_opening, ctx, order)
    )
    return order.id


def _opening(ctx: Context, order: Order) -> list[Action]:
    return [*waiting(ctx, order, None, HOLD_TIME), note(ctx, order, OfMoney.BEGAN_TO_PAY())]
