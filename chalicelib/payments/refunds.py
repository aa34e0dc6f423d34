"""What a refund, made here or in Stripe, does to a payment. No I/O."""

from collections.abc import Sequence
from datetime import datetime

from chalicelib.core.ids import new_id
from chalicelib.core.models import replacing
from chalicelib.core.money import Money
from chalicelib.gateways.stripe.types import RefundState, StripeDispute, StripeRefund
from chalicelib.payments.models import Dispute, InPerson, Origin, Payment, Refund, Shares
from chalicelib.payments.shares import in_proportion


def with_refund(
    payment: Payment, shares: Shares, origin: Origin, now: datetime, reason: str | None = None
) -> Payment:
    """A card's refund is stored before it is sent, so a crash can neither lose nor repeat it."""
    amount = Money.total(shares.values(), payment.amount.currency)
    refund = Refund(
        id=new_id(),
        origin=origin,
        state=RefundState.SUCCEEDED if payment.in_person else RefundState.SENDING,
        amount=amount,
        shares=shares,
        reason=reason,
        # Like the fee itself, its return is all or nothing.
        returns_fee=amount == payment.amount and bool(payment.fee_kept),
        created_at=now,
    )
    return payment.but(refunds=[*payment.refunds, refund])


def with_repayment(
    payment: Payment, method: InPerson, now: datetime, note: str | None = None
) -> Payment:
    """It stands like any refund, so that money is no longer left to go back to the card."""
    refund = Refund(
        id=new_id(),
        origin=Origin.DIRECTOR,
        state=RefundState.SUCCEEDED,
        amount=payment.failed_amount,
        shares=payment.failed_shares,
        reason=note,
        in_person=method,
        created_at=now,
    )
    return payment.but(refunds=[*payment.refunds, refund])


def with_failed(payment: Payment, refund: Refund, refusal: str | None = None) -> Payment:
    failed = refund.but(state=RefundState.FAILED, refusal=refusal)
    return payment.but(refunds=replacing(payment.refunds, failed))


def unsent(payment: Payment) -> list[Refund]:
    return [refund for refund in payment.refunds if refund.is_unsent]


def as_stripe_has_it(
    payment: Payment, refunds: Sequence[StripeRefund], disputes: Sequence[StripeDispute] = ()
) -> Payment:
    """Whatever Stripe does not mention stays as it is."""
    strangers = []
    for theirs in refunds:
        if ours := _ours(payment, theirs):
            ours = ours.but(state=theirs.state, stripe_refund=theirs.id)
            payment = payment.but(refunds=replacing(payment.refunds, ours))
        else:
            strangers.append(theirs)
    for theirs in sorted(strangers, key=lambda each: each.created_at):
        payment = _with_stranger(payment, theirs)
    told = [Dispute(id=d.id, state=d.state, amount=d.amount, fee=d.fee) for d in disputes]
    return payment.but(disputes=list({d.id: d for d in [*payment.disputes, *told]}.values()))


def _ours(payment: Payment, theirs: StripeRefund) -> Refund | None:
    """Our id travels with a refund, so one whose reply was lost is still recognised."""
    return next((each for each in payment.refunds if each.id in (theirs.our_id, theirs.id)), None)


def _with_stranger(payment: Payment, theirs: StripeRefund) -> Payment:
    """Stripe does not know whose entry it was for, so it is spread over them all."""
    if theirs.state is not RefundState.FAILED:
        for waiting in reversed(unsent(payment)):
            if payment.amount < payment.refunded + theirs.amount:
                payment = with_failed(payment, waiting)  # there is no longer enough left for it
    refund = Refund(
        id=theirs.id,
        origin=Origin.STRIPE,
        state=theirs.state,
        amount=theirs.amount,
        shares=in_proportion(theirs.amount, payment.left or payment.shares),
        stripe_refund=theirs.id,
        created_at=theirs.created_at,
    )
    return payment.but(refunds=[*payment.refunds, refund])
