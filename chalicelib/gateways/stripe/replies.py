"""Stripe's objects in our own terms. A status that is new to us counts as still under way."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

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
        state=_dispute_state(reply),
        fee=_fees_in(reply.to_dict().get("balance_transactions", []), reply.currency),
    )


def _dispute_state(reply: stripe.Dispute) -> DisputeState:
    """A dispute is prevented either by blocking it, or by giving the cardholder their money."""
    card = (reply.to_dict().get("payment_method_details") or {}).get("card") or {}
    if reply.status == "prevented" and card.get("case_type") == "resolution":
        return DisputeState.LOST
    return _DISPUTES.get(reply.status, DisputeState.OPEN)


def fee_on(reply: stripe.PaymentIntent) -> Money | None:
    """A charge gets its balance transaction a little after it succeeds."""
    booked = (reply.to_dict().get("latest_charge") or {}).get("balance_transaction")
    return _fees_in([booked], reply.currency) if booked else None


def _fees_in(transactions: Iterable[dict[str, Any]], currency: str) -> Money:
    """Stripe's own, with any tax on them. It states them in the currency of the club's balance."""
    fees = (
        fee["amount"] / (transaction.get("exchange_rate") or 1)
        for transaction in transactions
        for fee in transaction["fee_details"]
        if fee["type"] != "application_fee"
    )
    return _money(round(sum(fees)), currency)


def _money(minor: int, currency: str) -> Money:
    return Money(minor=minor, currency=Currency(currency.upper()))
