"""The one way in which a change to a payment reaches its entries, their history and the mail."""

from collections.abc import Iterator
from datetime import timedelta

from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import DisputeState, RefundState
from chalicelib.history.deeds import Deed
from chalicelib.history.money import OfMoney
from chalicelib.members.enrol import following_payment
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Dispute, Origin, Payment, Placement, Refund, SyncPayment
from chalicelib.payments.refunds import unsent
from chalicelib.payments.shares import is_dues, still_pays_for
from chalicelib.payments.store import save_payment
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.store import get_tournament
from chalicelib.treasury.models import MoneyTrouble, PaymentChanged
from chalicelib.treasury.spread_payment import commit_spreading
from chalicelib.treasury.store import list_as_troubled

TROUBLE_LASTS = timedelta(days=90)  # a bank can take 75 over a dispute

_REFUNDS = {
    Origin.STRIPE: OfMoney.REFUNDED_IN_STRIPE,
    Origin.CANCELLATION: OfMoney.REFUNDED_ON_CANCELLING,
    Origin.WITHDRAWAL: OfMoney.REFUNDED_BY_RULE,
}
_DISPUTES = {
    DisputeState.OPEN: OfMoney.DISPUTED,
    DisputeState.WON: OfMoney.DISPUTE_WON,
    DisputeState.LOST: OfMoney.DISPUTE_LOST,
}


def book(
    ctx: Context, before: Payment, after: Payment, *also: Action, owed_to: Entry | None = None
) -> Payment:
    """Commits the change. It never touches an entry's seat or status. `owed_to` is the entry as
    the caller read and changed it, when the refund follows from that reading."""
    if after == before:
        return before
    after = after.revised()
    actions = [save_payment(after), *_following(ctx, before, after), *also]
    is_reversed = (before.refunds, before.disputes) != (after.refunds, after.disputes)
    if is_reversed and after.tournament_id and after.placement is Placement.PLACED:
        told = {each: list(_news(before, after, each)) for each in after.shares}
        news = {each: deeds[0].then(*deeds[1:]) for each, deeds in told.items() if deeds}
        commit_spreading(ctx, after, news, *actions, as_read=owed_to)
    else:
        ctx.table.commit(*actions)
    return after


def _news(before: Payment, after: Payment, entry_id: str) -> Iterator[Deed]:
    for refund in after.refunds:
        was, share = find(before.refunds, refund.id), refund.shares.get(entry_id)
        if share and _stage(refund) != _stage(was):
            yield _deed(refund, share)
    for dispute in _moved_on(before, after):
        yield _DISPUTES[dispute.state](amount=dispute.amount)


def _stage(refund: Refund | None) -> RefundState:
    """One that is pending is on its way, and one that never stood is as good as none."""
    if not refund:
        return RefundState.FAILED
    return RefundState.SUCCEEDED if refund.state is RefundState.PENDING else refund.state


def _deed(refund: Refund, share: Money) -> Deed:
    if not refund.stands:
        return OfMoney.REFUND_FAILED(amount=share)
    if refund.is_unsent:
        return OfMoney.REFUND_ASKED(amount=share)
    if refund.in_person:
        return OfMoney.PAID_BACK(amount=share, method=refund.in_person, private=refund.reason)
    if kind := _REFUNDS.get(refund.origin):
        return kind(amount=share)
    return OfMoney.REFUNDED(amount=share, private=refund.reason)


def _moved_on(before: Payment, after: Payment) -> list[Dispute]:
    known = {(dispute.id, dispute.state) for dispute in before.disputes}
    return [dispute for dispute in after.disputes if (dispute.id, dispute.state) not in known]


def _following(ctx: Context, before: Payment, after: Payment) -> Iterator[Action]:
    if any(not find(before.refunds, refund.id) for refund in unsent(after)):
        yield post_job(ctx, SyncPayment.about(after))
    refunds = [r.id for r in after.refunds if _is_worth_a_letter(find(before.refunds, r.id), r)]
    disputes = [dispute.id for dispute in _moved_on(before, after)]
    for subject_id in refunds + disputes:
        yield post_job(ctx, PaymentChanged.about(after, subject_id=subject_id))
    paid_for = filter(is_dues, after.shares)
    if ids := [d for d in paid_for if still_pays_for(before, d) != still_pays_for(after, d)]:
        yield from following_payment(ctx, club_paid(ctx, after), ids)
    if after.tournament_id and after.is_in_trouble and (disputes or refunds):
        trouble = MoneyTrouble(tournament_id=after.tournament_id, until=ctx.now() + TROUBLE_LASTS)
        yield list_as_troubled(get_tournament(ctx.table, after.tournament_id).club_id, trouble)


def club_paid(ctx: Context, payment: Payment) -> str:
    return payment.club_id or get_tournament(ctx.table, str(payment.tournament_id)).club_id


def _is_worth_a_letter(was: Refund | None, refund: Refund) -> bool:
    """Stripe has taken it, or it has failed. Stripe itself writes of those made there."""
    return was is not None and _stage(was) != _stage(refund)
