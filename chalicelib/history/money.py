"""How the history of payments reads."""

from enum import unique

from chalicelib.history.deeds import Kind


@unique
class OfMoney(Kind):
    BEGAN_TO_PAY = "Began to pay by card"
    PAID = "Paid {amount} by {method}"
    RETURNED = "Asked Stripe to refund {amount}, which arrived with no seat held for it"
    REPRICED = "The total changed from {before} to {after}"
    SENT_LINK = "Sent a link to pay {amount}"
    STRUCK_OUT = "Struck out {amount} by {method}"
    DISPUTED = "The cardholder disputed a payment of {amount}"
    DISPUTE_WON = "The dispute over {amount} closed in the club’s favor"
    DISPUTE_LOST = "The dispute over {amount} was lost"
    REFUND_ASKED = "Asked Stripe to refund {amount}"
    REFUNDED = "Refunded {amount}"
    REFUNDED_IN_STRIPE = "Refunded {amount} in Stripe"
    REFUNDED_ON_CANCELLING = "Refunded {amount}, as the tournament is canceled"
    REFUND_FAILED = "A refund of {amount} failed"
    PAID_BACK = "Paid back {amount} by {method}, in place of the refund that failed"
    ACCEPTED_FEE = "Agreed that their entry fee is for them"
    REFUNDED_BY_RULE = "Refunded {amount}, by the refund rule"
    REMOVED_ADD_ON = "Removed the add-on {name}, of {amount}"
    BEGAN_TO_RE_ENTER = "Asked for a re-entry"
