"""A director gives money back, or strikes out cash that never came. The entry keeps its seat."""

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.money import OfMoney
from chalicelib.payments.models import Origin, Payment, Refund
from chalicelib.payments.refunds import with_refund
from chalicelib.payments.store import find_payments, get_payment, remove_payment
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries
from chalicelib.tournaments.access import directed
from chalicelib.treasury.book_payment import book
from chalicelib.treasury.commands import NewRefund
from chalicelib.treasury.spread_payment import commit_spreading

MOST_REFUNDS = 30


def paying_entry(ctx: Context, tournament_id: str, entry_id: str) -> Entry:
    """A deleted entry too, while it has payments: its money is still the club's to return."""
    for entry in find_entries(ctx.table, directed(ctx, tournament_id).id, [entry_id]):
        if entry.status.is_listed or entry.payment_ids:
            return entry
    raise NotFound("entry")


def payments_of(ctx: Context, entry: Entry) -> list[Payment]:
    return find_payments(ctx.table, entry.tournament_id, entry.payment_ids)


def payment_of(ctx: Context, entry: Entry, payment_id: str) -> Payment:
    if payment_id not in entry.payment_ids:
        raise NotFound("payment")
    return get_payment(ctx.table, entry.tournament_id, payment_id)


@rereading
def refund_entry(ctx: Context, tournament_id: str, entry_id: str, command: NewRefund) -> Refund:
    entry = paying_entry(ctx, tournament_id, entry_id)
    payment = _chosen(payments_of(ctx, entry), entry, command.payment_id)
    return refund_share(ctx, payment, entry.id, command)


def refund_share(ctx: Context, payment: Payment, share_id: str, command: NewRefund) -> Refund:
    asked = None
    if command.amount is not None:
        asked = Money.typed(command.amount, payment.amount.currency, field="amount")
    if command.refunds_seen not in (None, len(payment.refunds)):
        return _made_already(payment.refunds[command.refunds_seen :], share_id, asked)
    shares = {share_id: _allowed(payment, share_id, asked)}
    refunded = with_refund(payment, shares, Origin.DIRECTOR, ctx.now(), command.reason)
    return book(ctx, payment, refunded).refunds[-1]


def _chosen(payments: list[Payment], entry: Entry, payment_id: str | None) -> Payment:
    if payment_id:
        if payment := find(payments, payment_id):
            return payment
        raise Invalid.at("payment_id", "unknown_payment", "Choose one of this entry’s payments.")
    candidates = [each for each in payments if entry.id in each.left] or payments[-1:]
    if not candidates:
        raise Conflict("nothing_to_refund", "Nothing has been paid for this entry.")
    if len(candidates) > 1:
        raise Invalid.at("payment_id", "required", "Choose which payment to refund.")
    return candidates[0]


def _made_already(unseen: list[Refund], share_id: str, asked: Money | None) -> Refund:
    """A double click is answered with its first refund."""
    for refund in unseen:
        is_alike = list(refund.shares) == [share_id] and asked in (None, refund.amount)
        if is_alike and refund.origin is Origin.DIRECTOR and refund.stands and not refund.in_person:
            return refund
    message = "This payment has just had another refund. Check what is left, and try again."
    raise Conflict("edit_conflict", message)


def _allowed(payment: Payment, share_id: str, asked: Money | None) -> Money:
    if payment.is_disputed:
        raise Conflict("disputed", "A disputed payment cannot be refunded. See it in Stripe.")
    if not (left := payment.left.get(share_id)):
        raise Conflict("nothing_to_refund", "This payment has already been refunded in full.")
    if len(payment.refunds) >= (most := max(MOST_REFUNDS, 2 * len(payment.shares))):
        raise Conflict("limit_reached", f"A payment has at most {most} refunds.")
    if asked is not None and (not asked or left < asked):
        least = left.but(minor=1)
        raise Invalid.at("amount", "out_of_range", f"Enter an amount from {least} to {left}.")
    return asked or left


def check_can_strike_out(payment: Payment) -> None:
    if not payment.in_person or payment.refunds:
        message = "Only cash or a check with no refund can be struck out."
        raise Conflict("cannot_strike_out", message)


@rereading
def strike_out(ctx: Context, tournament_id: str, entry_id: str, payment_id: str) -> Entry:
    """For cash or a check that was recorded by mistake, or bounced. It is owed again."""
    entry = paying_entry(ctx, tournament_id, entry_id)
    payment = payment_of(ctx, entry, payment_id)
    check_can_strike_out(payment)
    paid_for = find_entries(ctx.table, tournament_id, payment.shares)
    if any(each.held_by for each in paid_for):
        raise Conflict("checkout_under_way", "Wait until their card payment has ended.")
    struck = {
        entry_id: OfMoney.STRUCK_OUT(amount=share, method=payment.method)
        for entry_id, share in payment.shares.items()
    }
    commit_spreading(ctx, payment, struck, remove_payment(payment), is_gone=True)
    return find_entries(ctx.table, tournament_id, [entry.id])[0]
