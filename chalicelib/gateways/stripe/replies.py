"""Stripe's objects in our own terms. A status that is new to us counts as still under way."""

from datetime import UTC, datetime

import stripe

from chalicelib.core.money import Currency, Money
from chalicelib.gateways.stripe.types import (
    CheckoutSession,
    DisputeState,
    RefundState,
    StripeDispute,
    StripeRefund,
)

_REFUNDS = {
    "succeeded": RefundState.SUCCEEDED,
    "failed": RefundState.FAILED,
    "canceled": RefundState.FAILED,
}
_DISPUTES = {
    "won": DisputeState.WON,
    "warning_closed": DisputeState.WON,
    "prevented": DisputeState.WON,
    "lost": DisputeState.LOST,
}


def session(reply: stripe.checkout.Session) -> CheckoutSession:
    found = reply.to_dict()
    state = {"open": "open", "expired": "expired"}.get(found["status"], "processing")
    return CheckoutSession(
        id=reply.id,
        state="paid" if found["payment_status"] == "paid" else state,  # type: ignore[arg-type]
        url=found.get("url"),
        amount=_money(found["amount_total"], found["currency"]),
        payment_intent=found.get("payment_intent"),
    )


def refund(reply: stripe.Refund) -> StripeRefund:
    return StripeRefund(
        id=reply.id,
        our_id=(reply.to_dict().get("metadata") or {}).get("clubknight_refund"),
        payment_intent=str(reply.payment_intent),
        amount=_money(reply.amount, reply.currency),
        state=_REFUNDS.get(str(reply.status), RefundState.PENDING),
        created_at=datetime.fromtimestamp(reply.created, UTC),
    )


def dispute(reply: stripe.Dispute) -> StripeDispute:
    return StripeDispute(
        id=reply.id,
        payment_intent=str(reply.payment_intent),
        amount=_money(reply.amount, reply.currency),
        state=_DISPUTES.get(reply.status, DisputeState.OPEN),
    )


def _money(minor: int, currency: str) -> Money:
    return Money(minor=minor, currency=Currency(currency.upper()))
