"""A director gives dues back. Once all of them have gone back, the time that they bought goes."""

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context, rereading
from chalicelib.members.browse import show_dues
from chalicelib.members.enrol import apply_dues, following_payment
from chalicelib.members.models import ApplyDues
from chalicelib.payments.models import Payment, Refund
from chalicelib.payments.store import remove_payment
from chalicelib.treasury.commands import NewRefund
from chalicelib.treasury.refunds import check_can_strike_out, refund_share


def refund_dues(ctx: Context, club_id: str, dues_id: str, command: NewRefund) -> Refund:
    refund = _refund(ctx, club_id, dues_id, command)
    apply_dues(ctx, ApplyDues(club_id=club_id, dues_id=dues_id))
    return refund


@rereading
def _refund(ctx: Context, club_id: str, dues_id: str, command: NewRefund) -> Refund:
    return refund_share(ctx, _payment_for(ctx, club_id, dues_id), dues_id, command)


def strike_out_dues(ctx: Context, club_id: str, dues_id: str) -> None:
    """For cash or a check that was recorded by mistake, or bounced."""
    _strike_out(ctx, club_id, dues_id)
    apply_dues(ctx, ApplyDues(club_id=club_id, dues_id=dues_id))


@rereading
def _strike_out(ctx: Context, club_id: str, dues_id: str) -> None:
    check_can_strike_out(payment := _payment_for(ctx, club_id, dues_id))
    ctx.table.commit(remove_payment(payment), *following_payment(ctx, club_id, [dues_id]))


def _payment_for(ctx: Context, club_id: str, dues_id: str) -> Payment:
    _, payment = show_dues(ctx, club_id, dues_id)
    if not payment:
        raise Conflict("nothing_to_refund", "These dues were free, or have been struck out.")
    return payment
