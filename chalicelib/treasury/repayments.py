"""A card's refund has failed, and the club has paid the money back in cash or by check."""

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.errors import Conflict
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.payments.models import Payment, PaymentAt, Refund
from chalicelib.payments.refunds import with_repayment
from chalicelib.payments.store import payment_at
from chalicelib.registrations.store import find_entries
from chalicelib.tournaments.access import directed
from chalicelib.treasury.book_payment import book
from chalicelib.treasury.commands import NewRepayment


def show_payment(ctx: Context, place: PaymentAt) -> Payment:
    if place.tournament_id:
        directed(ctx, place.tournament_id)
    else:
        club_for(ctx, str(place.club_id), Role.TD)
    return payment_at(ctx.table, place)


def whose_refund_failed(ctx: Context, payment: Payment) -> list[str]:
    """The players' names. Dues have none here."""
    if not payment.tournament_id:
        return []
    ids = {share_id for each in payment.refunds if not each.stands for share_id in each.shares}
    entries = find_entries(ctx.table, payment.tournament_id, ids)
    return sorted(str(each.player.name) for each in entries)


@rereading
def record_repayment(ctx: Context, place: PaymentAt, command: NewRepayment) -> Refund:
    payment = show_payment(ctx, place)
    seen = None
    if command.expected_amount is not None:
        currency = payment.amount.currency
        seen = Money.typed(command.expected_amount, currency, field="expected_amount")
    if not payment.failed_amount:
        return _recorded_already(payment, command, seen)
    if payment.is_disputed:
        message = "The payment is disputed, so the bank may return it. See it in Stripe first."
        raise Conflict("disputed", message)
    if seen not in (None, payment.failed_amount):
        message = f"What failed to go back is now {payment.failed_amount}. Check it, and try again."
        raise Conflict("edit_conflict", message)
    repaid = with_repayment(payment, command.method, ctx.now(), command.note)
    return book(ctx, payment, repaid).refunds[-1]


def _recorded_already(payment: Payment, command: NewRepayment, seen: Money | None) -> Refund:
    """A double tap is answered with its first record."""
    for last in payment.refunds[-1:]:
        if last.in_person is command.method and seen in (None, last.amount):
            return last
    message = "This payment has no failed refund to pay back. It may just have been made good."
    raise Conflict("no_failed_refund", message)
