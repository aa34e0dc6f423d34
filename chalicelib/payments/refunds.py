"""A refund is stored before it is sent, so that a crash can neither lose nor repeat it."""

from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.payments import store
from chalicelib.payments.models import Payment, Refund, SendRefund


def refund_in_full(ctx: Context, payment: Payment, reason: str) -> list[Action]:
    refund = Refund(
        id=new_id(),
        tournament_id=payment.tournament_id,
        payment_id=payment.id,
        amount=payment.amount,
        shares=payment.shares,
        reason=reason,
        created_at=ctx.now(),
    )
    sending = SendRefund(tournament_id=refund.tournament_id, refund_id=refund.id)
    return [store.save_refund(refund), post_job(ctx, sending)]


@rereading
def send_refund(ctx: Context, job: SendRefund) -> None:
    refund = store.get_refund(ctx.table, job.tournament_id, job.refund_id)
    if refund.stripe_refund:
        return
    payment = store.get_payment(ctx.table, job.tournament_id, refund.payment_id)
    sent = ctx.stripe.refund(
        str(payment.stripe_account),
        str(payment.payment_intent),
        refund.amount,
        with_fee=bool(payment.platform_fee),
        key=refund.id,
    )
    ctx.table.commit(store.save_refund(refund.revised(stripe_refund=sent)))
