"""Keeps payments in step with Stripe, which has the last word on refunds and disputes."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import TypeVar

from chalicelib.clubs.connect import account_gone, stripe_accounts
from chalicelib.core.telemetry import logger
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.stripe.types import (
    AccessRevoked,
    RequestRefused,
    StripeDispute,
    StripeEvent,
    StripeRefund,
    StripeUnavailable,
)
from chalicelib.outbox.post import post_job
from chalicelib.payments import store
from chalicelib.payments.models import Payment, PaymentAt, ReadStripeFee, Refund, SyncPayment
from chalicelib.payments.refunds import as_stripe_has_it, unsent, with_failed
from chalicelib.treasury.book_payment import book
from chalicelib.treasury.models import RereadAccount

RECENT = timedelta(days=35)  # a refund can fail as late as 30 days on

Found = TypeVar("Found", StripeRefund, StripeDispute)


def reread_after_event(ctx: Context, event: StripeEvent) -> None:
    intents = [event.payment_intent] if event.payment_intent else []
    for payment in store.find_by_intents(ctx.table, intents):
        if payment.stripe_account == event.account:
            _reread(ctx, PaymentAt.about(payment))


@rereading
def sync_payment(ctx: Context, job: SyncPayment) -> None:
    # Reading first finds a refund that got through unheard, even once its key has expired.
    payment = _reread(ctx, job)
    for refund in unsent(payment):
        payment = book(ctx, payment, _sent(ctx, payment, refund))


@rereading
def _reread(ctx: Context, place: PaymentAt) -> Payment:
    payment = store.payment_at(ctx.table, place)
    account, intent = str(payment.stripe_account), str(payment.payment_intent)
    try:
        refunds, disputes = ctx.stripe.reversals_of(account, intent)
    except AccessRevoked as refusal:
        # Its refunds and disputes can now be seen only in the club's own dashboard.
        logger.error("Payment out of reach", payment_id=payment.id, reason=refusal.reason)
        return payment
    return book(ctx, payment, as_stripe_has_it(payment, refunds, disputes))


def _sent(ctx: Context, payment: Payment, refund: Refund) -> Payment:
    try:
        made = ctx.stripe.refund(
            str(payment.stripe_account),
            str(payment.payment_intent),
            refund.amount,
            with_fee=refund.returns_fee,
            key=refund.id,
        )
    except (RequestRefused, AccessRevoked) as refusal:
        return with_failed(payment, refund, refusal.reason)
    return as_stripe_has_it(payment, [made])


@rereading
def read_stripe_fee(ctx: Context, job: ReadStripeFee | SyncPayment) -> None:
    """One that Stripe cannot state yet is asked for again each day."""
    payment = store.payment_at(ctx.table, job)
    if payment.lacks_stripe_fee:
        with suppress(StripeUnavailable):
            fee = ctx.stripe.fee_on(str(payment.stripe_account), str(payment.payment_intent))
            book(ctx, payment, payment.but(stripe_fee=fee))


def reread_recent(ctx: Context) -> None:
    """Daily, in case a webhook or a job was lost."""
    accounts = stripe_accounts(ctx)
    for account in accounts:
        ctx.table.commit(post_job(ctx, RereadAccount(stripe_account=account)))
    for payment in store.awaiting_stripe(ctx.table, ctx.now()):
        if payment.stripe_account in accounts:
            _sync_soon(ctx, payment)


def reread_account(ctx: Context, job: RereadAccount) -> None:
    try:
        recent = ctx.stripe.reversals_since(job.stripe_account, ctx.now() - RECENT)
    except AccessRevoked:
        account_gone(ctx, job.stripe_account)
        return
    refunds, disputes = _by_intent(recent.refunds), _by_intent(recent.disputes)
    for payment in store.find_by_intents(ctx.table, [*refunds, *disputes]):
        intent = str(payment.payment_intent)
        # The list may be stale by now, so it only says which payments to read again.
        if as_stripe_has_it(payment, refunds[intent], disputes[intent]) != payment:
            _sync_soon(ctx, payment)


def _by_intent(found: Iterable[Found]) -> defaultdict[str, list[Found]]:
    grouped = defaultdict(list)
    for each in found:
        grouped[each.payment_intent].append(each)
    return grouped


def _sync_soon(ctx: Context, payment: Payment) -> None:
    ctx.table.commit(post_job(ctx, SyncPayment.about(payment)))
