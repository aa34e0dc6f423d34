"""Reads a session back from Stripe and acts on what it says.

The webhook, the return page, the holds function and a rival for the seat all come here, any number
of times, in any order and at once. Every write is conditional on the order's version.
"""

from collections.abc import Iterable
from typing import Any

from chalicelib.core.errors import Busy
from chalicelib.core.telemetry import count, logger, report_delay
from chalicelib.gateways.actions import Action, Put
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.stripe.types import CheckoutSession, StripeEvent, StripeRefusal
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Payment, Placement, ReadStripeFee
from chalicelib.payments.payable import Attempt, AttemptState
from chalicelib.payments.seller import Seller, Sold
from chalicelib.payments.store import point_to, save_payment


@rereading
def settle(
    ctx: Context, seller: Seller[Sold], order_id: str, session_id: str | None = None
) -> Sold:
    """Settles the order's open session, or the one named, and releases it if it has lapsed."""
    order = seller.get(ctx, order_id)
    lapsed = order.has_lapsed(ctx.now())
    for attempt in order.attempts:
        is_named = session_id is not None and attempt.session_id == session_id
        if attempt.state is AttemptState.OPEN:
            order = _ask_stripe(ctx, seller, order, attempt, expire=lapsed)
        elif attempt.state is AttemptState.CLOSED and is_named:
            order = _ask_stripe(ctx, seller, order, attempt, expire=False)
    if lapsed and order.is_held:
        order = commit_order(ctx, order, seller.release(ctx, order))
        count("HoldsLapsed")
    return order


def settle_event(ctx: Context, sellers: Iterable[Seller[Any]], event: StripeEvent) -> None:
    """A club's other sales arrive here too, correctly signed, and are passed over."""
    for seller in sellers:
        if order := seller.find(ctx, event.order_id) if event.order_id else None:
            known = {(each.session_id, each.stripe_account) for each in order.attempts}
            if (event.object_id, event.account) in known:
                settle(ctx, seller, order.id, event.object_id)
            return


def settle_each(ctx: Context, seller: Seller[Sold], order_ids: Iterable[str]) -> None:
    for order_id in order_ids:
        try:
            settle(ctx, seller, order_id)
        except Busy:
            logger.warning("Hold undecided, so kept", order_id=order_id)
            if until := seller.get(ctx, order_id).held_until:
                report_delay("OverdueHoldMinutes", ctx.now() - until)


def stop_payment(ctx: Context, seller: Seller[Sold], order: Sold) -> Sold:
    """The order once it can no longer be paid: still held, or fulfilled if it already was paid."""
    if unsent := order.attempt_in(AttemptState.NEW):
        # Saved with the caller's change, which makes whoever is creating its session start again.
        return order.with_attempt(unsent.but(state=AttemptState.CLOSED))
    attempt = order.attempt_in(AttemptState.OPEN)
    return _ask_stripe(ctx, seller, order, attempt, expire=True) if attempt else order


def _ask_stripe(
    ctx: Context, seller: Seller[Sold], order: Sold, attempt: Attempt, *, expire: bool
) -> Sold:
    if attempt.is_test and not ctx.is_in_test_mode:
        return _close(ctx, seller, order, attempt)  # whatever became of it, no real money moved
    ask = ctx.stripe.expire_session if expire else ctx.stripe.read_session
    try:
        session = ask(attempt.stripe_account, str(attempt.session_id))
    except StripeRefusal:
        if ctx.now() < attempt.expires_at:
            raise
        return _close(ctx, seller, order, attempt, *seller.close_unseen(ctx, order))
    if session.state == "paid":
        return _record_payment(ctx, seller, order, attempt, session)
    if session.state == "expired":
        return _close(ctx, seller, order, attempt)
    if expire:
        raise Busy("A payment is still going through. Please try again in a moment.")
    return order


def _close(
    ctx: Context, seller: Seller[Sold], order: Sold, attempt: Attempt, *also: Action
) -> Sold:
    if attempt.state is AttemptState.CLOSED:
        return order
    closed = order.with_attempt(attempt.but(state=AttemptState.CLOSED, url=None)).revised()
    ctx.table.commit(seller.save(closed), *also)
    return closed


def _record_payment(
    ctx: Context, seller: Seller[Sold], order: Sold, attempt: Attempt, session: CheckoutSession
) -> Sold:
    is_awaited = (
        order.is_held and attempt.state is AttemptState.OPEN and session.amount == order.total
    )
    payment = Payment(
        id=session.id,
        tournament_id=order.books.tournament_id,
        club_id=order.books.club_id,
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
    outcome = (seller.fulfil if is_awaited else seller.take_stray)(ctx, order, payment)
    fee = post_job(ctx, ReadStripeFee.about(payment))
    order = commit_order(ctx, order, [save_payment(payment), point_to(payment), fee, *outcome])
    count("PaymentsRecorded")
    seller.follow_up(ctx, order)
    return order


def commit_order(ctx: Context, order: Sold, actions: list[Action]) -> Sold:
    """Returns the order as these actions wrote it. A fresh read could show a newer attempt."""
    ctx.table.commit(*actions)
    written = (action.record for action in actions if isinstance(action, Put))
    return next(each for each in written if isinstance(each, type(order)) and each.id == order.id)
