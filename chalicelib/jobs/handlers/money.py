from chalicelib.jobs.function import Handlers
from chalicelib.notifications.money_trouble import tell_of_returned_payment, tell_of_unseen_hold
from chalicelib.payments.models import SendRefund
from chalicelib.payments.refunds import send_refund
from chalicelib.registrations import jobs
from chalicelib.registrations.stray_money import seat_or_refund

HANDLERS: Handlers = {
    jobs.MoneyWithoutHold: [seat_or_refund],
    jobs.PaymentReturned: [tell_of_returned_payment],
    jobs.HoldFreedUnseen: [tell_of_unseen_hold],
    SendRefund: [send_refund],
}
