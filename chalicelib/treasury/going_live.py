"""Once the site takes real cards, what was paid in Stripe's test mode leaves the books."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.history.money import OfMoney
from chalicelib.members.enrol import following_payment
from chalicelib.payments import store
from chalicelib.payments.models import Payment
from chalicelib.payments.shares import is_dues
from chalicelib.registrations.history import note
from chalicelib.registrations.store import find_entries, save_entry
from chalicelib.treasury.book_payment import club_paid
from chalicelib.treasury.spread_payment import restated


@rereading
def strike_out_test_payments(ctx: Context) -> None:
    """Their players keep their seats, and owe the fee. Dues no longer count."""
    if ctx.is_in_test_mode:
        return
    for payment in store.list_test_payments(ctx.table, ctx.now()):
        if all(_taken_off(ctx, payment, entry_id) for entry_id in payment.shares):
            dues = following_payment(ctx, club_paid(ctx, payment), filter(is_dues, payment.shares))
            ctx.table.commit(store.remove_payment(payment), store.remove_pointer(payment), *dues)


def _taken_off(ctx: Context, payment: Payment, entry_id: str) -> bool:
    """Not while a checkout, which was priced with it, is under way."""
    if not payment.tournament_id:
        return True
    for entry in find_entries(ctx.table, payment.tournament_id, [entry_id]):
        if payment.id not in entry.payment_ids:
            break
        if entry.held_by:
            return False
        share = payment.shares[entry_id]
        unpaid = restated(ctx, entry, payment.but(refunds=[], disputes=[])).revised(
            amount_paid=entry.amount_paid - share,
            payment_ids=[each for each in entry.payment_ids if each != payment.id],
        )
        struck = OfMoney.STRUCK_OUT(amount=share, method="test card")
        ctx.table.commit(save_entry(unpaid), note(ctx, unpaid, struck))
    return True
