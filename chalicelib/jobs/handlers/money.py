from chalicelib.jobs.function import Handlers
from chalicelib.notifications.cancellation import tell_of_called_off_checkout, tell_of_cancellation
from chalicelib.notifications.money_trouble import tell_of_returned_payment, tell_of_unseen_hold
from chalicelib.notifications.refunds import tell_of_change
from chalicelib.payments.models import ReadStripeFee, SyncPayment
from chalicelib.registrations import jobs
from chalicelib.registrations.orders.stray_money import seat_or_refund
from chalicelib.treasury import models as treasury
from chalicelib.treasury.cancellation import carry_on
from chalicelib.treasury.owed_back import refund_by_rule
from chalicelib.treasury.sync_with_stripe import (
    read_stripe_fee,
    reread_account,
    reread_recent,
    sync_payment,
)

HANDLERS: Handlers = {
    jobs.MoneyWithoutHold: [seat_or_refund],
    jobs.PaymentReturned: [tell_of_returned_payment],
    jobs.HoldFreedUnseen: [tell_of_unseen_hold],
    jobs.RefundByRule: [refund_by_rule],
    SyncPayment: [sync_payment, read_stripe_fee],
    ReadStripeFee: [read_stripe_fee],
    treasury.RereadAccount: [reread_account],
    treasury.PaymentChanged: [tell_of_change],
    treasury.CarryOnCancelling: [carry_on],
    treasury.CheckoutCalledOff: [tell_of_called_off_checkout],
    treasury.TellOfCancellation: [tell_of_cancellation],
}

DAILY = [reread_recent]
