"""Opening Stripe's payment page for a held order."""

from datetime import timedelta

from chalicelib.clubs.connect import cannot_charge, show_merchant
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.stripe.types import (
    OWN_ACCOUNT,
    CheckoutRequest,
    StripeRefusal,
    StripeUnavailable,
)
from chalicelib.payments.payable import Attempt, AttemptState, Payable
from chalicelib.payments.platform_fee import platform_fee
from chalicelib.payments.seller import Seller, Sold
from chalicelib.payments.settle import settle

# Stripe wants at least 30 minutes. We expire the session ourselves when the hold lapses.
SESSION_LIFETIME = timedelta(minutes=35)


@rereading
def open_checkout(ctx: Context, seller: Seller[Sold], order_id: str) -> Sold:
    """The order with an open session, unless it is no longer held or its total must be agreed."""
    order = seller.get(ctx, order_id)
    if order.has_lapsed(ctx.now()):
        return settle(ctx, seller, order.id)
    if (opened := order.attempt_in(AttemptState.OPEN)) and opened.is_test != ctx.is_in_test_mode:
        order = settle(ctx, seller, order.id)
    is_agreed = order.total and order.is_agreed
    if not order.is_held or not is_agreed or order.attempt_in(AttemptState.OPEN):
        return order
    if not order.attempt_in(AttemptState.NEW):
        # An attempt that never had a session cannot be paid, and need not be remembered.
        earlier = [attempt for attempt in order.attempts if attempt.session_id]
        attempt = _new_attempt(ctx, seller.payee(ctx, order), order)
        order = _save(ctx, seller, order.revised(attempts=[*earlier, attempt]))
    attempt = order.attempts[-1]
    try:
        session = ctx.stripe.create_session(_request(order, attempt, seller.return_url(ctx, order)))
    except StripeUnavailable as failure:
        # Stripe would replay its error under the same key.
        _save(ctx, seller, order.with_attempt(attempt.but(state=AttemptState.CLOSED)).revised())
        if isinstance(failure, StripeRefusal):
            raise cannot_charge(ctx, attempt.stripe_account, failure) from None
        raise
    # Nobody learns the address unless this is stored, so a session we do not know cannot be paid.
    opened = attempt.but(state=AttemptState.OPEN, session_id=session.id, url=session.url)
    return _save(ctx, seller, order.with_attempt(opened).revised())


def _save(ctx: Context, seller: Seller[Sold], order: Sold) -> Sold:
    ctx.table.commit(seller.save(order))
    return order


def _new_attempt(ctx: Context, club_id: str, order: Payable) -> Attempt:
    club = show_merchant(ctx, club_id)
    fee_units = 0 if club.stripe_account == OWN_ACCOUNT else sum(order.fee_units.values())
    return Attempt(
        id=new_id(),
        stripe_account=club.account_to_charge(),
        is_test=ctx.is_in_test_mode,
        shares=order.shares,
        platform_fee=platform_fee(club.plan, order.total, fee_units),
        expires_at=ctx.now() + SESSION_LIFETIME,
    )


def _request(order: Payable, attempt: Attempt, return_url: str) -> CheckoutRequest:
    return CheckoutRequest(
        account=attempt.stripe_account,
        idempotency_key=attempt.id,
        order_id=order.id,
        email=order.email,
        lines=order.charges,
        platform_fee=attempt.platform_fee,
        return_url=return_url,
        expires_at=attempt.expires_at,
    )
