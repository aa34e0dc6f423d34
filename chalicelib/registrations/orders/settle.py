"""Reads a session back from Stripe and acts on what it says.

The webhook, the return page, the holds function and a rival for the seat all come here, any number
of times, in any order and at once. Every write is conditional on the order's version.
"""

from chalicelib.core.errors import Busy
from chalicelib.core.telemetry import count
from chalicelib.gateways.actions import Action, Put
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.stripe.types import CheckoutSession, StripeRefusal
from chalicelib.history.money import OfMoney
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Payment, Placement, ReadStripeFee
from chalicelib.payments.store import point_to, save_payment
from chalicelib.registrations import store
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import HoldFreedUnseen, MoneyWithoutHold
from chalicelib.registrations.models import Attempt, AttemptState, Order, OrderStatus
from chalicelib.registrations.orders.order_endings import completing, fulfilling, releasing


@rereading
def settle(ctx: Context, order_id: str, session_id: str | None = None) -> Order:
    """Settles the order's open session, or the one named, and frees its seats if it has lapsed."""
    order = store.get_order(ctx.table, order_id)
    lapsed = order.has_lapsed(ctx.now())
    for attempt in order.attempts:
        is_named = session_id is not None and attempt.session_id == session_id
        if attempt.state is AttemptState.OPEN:
            order = _ask_stripe(ctx, order, attempt, expire=lapsed)
        elif attempt.state is AttemptState.CLOSED and is_named:
            order = _ask_stripe(ctx, order, attempt, expire=False)
    if lapsed and order.is_held:
        order = _commit(ctx, releasing(ctx, order, OrderStatus.EXPIRED))
        count("HoldsLapsed")
    return order


@rereading
def cancel_hold(ctx: Context, order_id: str, *also: Action) -> Order:
    """Gives up the seats, unless they turn out to have been paid for."""
    order = stop_payment(ctx, store.get_order(ctx.table, order_id))
    if not order.is_held:
        return order
    return _commit(ctx, [*releasing(ctx, order, OrderStatus.CANCELLED), *also])


def stop_payment(ctx: Context, order: Order) -> Order:
    """The order once it can no longer be paid: still held, or registered if it already was paid."""
    if unsent := order.attempt_in(AttemptState.NEW):
        # Saved with the caller's change, which makes whoever is creating its session start again.
        return order.with_attempt(unsent.but(state=AttemptState.CLOSED))
    attempt = order.attempt_in(AttemptState.OPEN)
    return _ask_stripe(ctx, order, attempt, expire=True) if attempt else order


def _ask_stripe(ctx: Context, order: Order, attempt: Attempt, *, expire: bool) -> Order:
    if attempt.is_test and not ctx.is_in_test_mode:
        return _close(ctx, order, attempt)  # whatever became of it, no real money moved
    ask = ctx.stripe.expire_session if expire else ctx.stripe.read_session
    try:
        session = ask(attempt.stripe_account, str(attempt.session_id))
    except StripeRefusal:
        if ctx.now() < attempt.expires_at:
            raise
        return _close(ctx, order, attempt, post_job(ctx, HoldFreedUnseen(order_id=order.id)))
    if session.state == "paid":
        return _record_payment(ctx, order, attempt, session)
    if session.state == "expired":
        return _close(ctx, order, attempt)
    if expire:
        raise Busy("A payment is still going through. Please try again in a moment.")
    return order


def _close(ctx: Context, order: Order, attempt: Attempt, *also: Action) -> Order:
    if attempt.state is AttemptState.CLOSED:
        return order
    closed = order.with_attempt(attempt.but(state=AttemptState.CLOSED, url=None)).revised()
    ctx.table.commit(store.save_order(closed), *also)
    return closed


def _record_payment(
    ctx: Context, order: Order, attempt: Attempt, session: CheckoutSession
) -> Order:
    is_awaited = (
        order.is_held and attempt.state is AttemptState.OPEN and session.amount == order.total
    )
    payment = Payment(
        id=session.id,
        tournament_id=order.tournament_id,
        order_id=order.id,
        amount=session.amount,
        shares=attempt.shares,
        platform_fee=attempt.platform_fee,
        fee_units=order.fee_units,
        is_test=ctx.is_in_test_mode,
        stripe_account=attempt.stripe_account,
        payment_intent=str(session.payment_intent),
        paid_at=ctx.now(),
        placement=Placement.PLACED if is_awaited else Placement.UNDECIDED,
    )
    order = order.with_attempt(attempt.but(state=AttemptState.PAID, url=None))
    if is_awaited:
        outcome = completing(ctx, order, fulfilling(ctx, order, payment))
    else:
        stray = MoneyWithoutHold(order_id=order.id, payment_id=payment.id)
        outcome = [store.save_order(order.revised()), post_job(ctx, stray)]
    # Whoever happens to notice a payment did not make it.
    paid = note(ctx.acting_as(None), order, OfMoney.PAID(amount=payment.amount, method="card"))
    fee = post_job(ctx, ReadStripeFee(tournament_id=order.tournament_id, payment_id=payment.id))
    order = _commit(ctx, [save_payment(payment), point_to(payment), paid, fee, *outcome])
    count("PaymentsRecorded")
    return order


def _commit(ctx: Context, actions: list[Action]) -> Order:
    """Returns the order as these actions wrote it. A fresh read could show a newer attempt."""
    ctx.table.commit(*actions)
    written = (action.record for action in actions if isinstance(action, Put))
    return next(record for record in written if isinstance(record, Order))
