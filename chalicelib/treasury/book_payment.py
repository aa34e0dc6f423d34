"""The one way in which a change to a payment reaches its entries, their history and the mail."""

from collections.abc import Iterator

from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import DisputeState, RefundState
from chalicelib.history.deeds import Deed
from chalicelib.history.money import OfMoney
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Origin, Payment, Placement, Refund, SyncPayment
from chalicelib.payments.refunds import unsent
from chalicelib.payments.store import find_payments, save_payment
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries, save_entry
from chalicelib.treasury.models import PaymentChanged

_REFUNDS = {
    Origin.STRIPE: OfMoney.REFUNDED_IN_STRIPE,
    Origin.CANCELLATION: OfMoney.REFUNDED_ON_CANCELLING,
}
_DISPUTES = {
    DisputeState.OPEN: OfMoney.DISPUTED,
    DisputeState.WON: OfMoney.DISPUTE_WON,
    DisputeState.LOST: OfMoney.DISPUTE_LOST,
}


def book(ctx: Context, before: Payment, after: Payment) -> Payment:
    """Commits the change. It never touches an entry's seat or status."""
    if after == before:
        return before
    after = after.revised()
    actions = [save_payment(after), *_following(ctx, before, after)]
    if after.placement is Placement.PLACED:
        for entry in find_entries(ctx.table, after.tournament_id, after.shares):
            if news := list(_news(before, after, entry.id)):
                noted = note(ctx, entry, news[0].then(*news[1:]))
                actions += [save_entry(_restated(ctx, entry, after)), noted]
    ctx.table.commit(*actions)
    return after


def _restated(ctx: Context, entry: Entry, changed: Payment) -> Entry:
    other_ids = (each for each in entry.payment_ids if each != changed.id)
    payments = [changed, *find_payments(ctx.table, entry.tournament_id, other_ids)]
    refunded = (payment.refunded_to(entry.id) for payment in payments)
    return entry.revised(
        amount_refunded=Money.total(refunded, changed.amount.currency) or None,
        disputed=any(payment.is_disputed for payment in payments),
    )


def _news(before: Payment, after: Payment, entry_id: str) -> Iterator[Deed]:
    for refund in after.refunds:
        was, share = find(before.refunds, refund.id), refund.shares.get(entry_id)
        if share and refund.stands != bool(was and was.stands):
            if not refund.stands:
                yield OfMoney.REFUND_FAILED(amount=share)
            elif kind := _REFUNDS.get(refund.origin):
                yield kind(amount=share)
            else:
                yield OfMoney.REFUNDED(amount=share, private=refund.reason)
    for dispute in after.disputes:
        if dispute not in before.disputes and after.shares[entry_id]:
            yield _DISPUTES[dispute.state](amount=dispute.amount)


def _following(ctx: Context, before: Payment, after: Payment) -> Iterator[Action]:
    about = {"tournament_id": after.tournament_id, "payment_id": after.id}
    if any(not find(before.refunds, refund.id) for refund in unsent(after)):
        yield post_job(ctx, SyncPayment(**about))
    refunds = [r.id for r in after.refunds if _is_worth_a_letter(find(before.refunds, r.id), r)]
    disputes = [dispute.id for dispute in after.disputes if dispute not in before.disputes]
    for subject_id in refunds + disputes:
        yield post_job(ctx, PaymentChanged(**about, subject_id=subject_id))


def _is_worth_a_letter(was: Refund | None, refund: Refund) -> bool:
    if not was or was.state is refund.state:
        return False
    has_left = was.state is RefundState.SENDING and refund.origin is Origin.DIRECTOR
    return has_left or not refund.stands
