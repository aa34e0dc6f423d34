"""What prompts an order to be settled, besides a person: Stripe's events, and the clock."""

from collections.abc import Iterable

from chalicelib.core.errors import Busy
from chalicelib.core.telemetry import logger, report_delay
from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import StripeEvent
from chalicelib.registrations import store
from chalicelib.registrations.orders.settle import settle


def settle_event(ctx: Context, event: StripeEvent) -> None:
    """A club's other sales arrive here too, correctly signed, and are passed over."""
    order = store.find_order(ctx.table, event.order_id) if event.order_id else None
    if order and any(
        attempt.session_id == event.object_id and attempt.stripe_account == event.account
        for attempt in order.attempts
    ):
        settle(ctx, order.id, event.object_id)


def settle_lapsed_holds(ctx: Context) -> None:
    _settle_each(ctx, store.due_order_ids(ctx.table, ctx.now()))


def settle_lapsed_holds_of(ctx: Context, tournament_id: str) -> None:
    holds = store.lapsed_holds(ctx.table, tournament_id, ctx.now())
    _settle_each(ctx, (hold.order_id for hold in holds))


def _settle_each(ctx: Context, order_ids: Iterable[str]) -> None:
    for order_id in order_ids:
        try:
            settle(ctx, order_id)
        except Busy:
            logger.warning("Hold undecided, so kept", order_id=order_id)
            if until := store.get_order(ctx.table, order_id).held_until:
                report_delay("OverdueHoldMinutes", ctx.now() - until)
