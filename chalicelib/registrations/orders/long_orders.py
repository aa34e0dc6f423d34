"""A team's order has more entries than one transaction can write.

So its ending is one decision, which commits with its first few entries and a job. The rest stay
`held_by` it, and so can be neither paid for nor changed, until that decision has reached them.
"""

from chalicelib.gateways.context import Context, rereading
from chalicelib.payments.models import Placement
from chalicelib.payments.store import find_payments
from chalicelib.registrations.models import Order, OrderStatus
from chalicelib.registrations.orders.order_endings import fulfilling, letting_go
from chalicelib.registrations.seats.seat_counts import making


def finish_ending(ctx: Context, order: Order) -> Order:
    """For anyone to call, at any time. It does nothing to any other order."""
    while order.team_order_id and not order.is_held and _reach_some(ctx, order):
        pass
    return order


@rereading
def _reach_some(ctx: Context, order: Order) -> bool:
    if order.status is OrderStatus.REGISTERED:
        sessions = (each.session_id for each in order.attempts if each.session_id)
        payments = find_payments(ctx.table, order.tournament_id, sessions)
        placed = (each for each in payments if each.placement is Placement.PLACED)
        moves = fulfilling(ctx, order, next(placed, None))
    else:
        moves = letting_go(ctx, order)
    ctx.table.commit(*making(ctx, moves))
    return bool(moves)
