"""Paying by API with Stripe's named test cards. The contract tests do, having no browser."""

from infra.sandbox.stripe_stand_in import reversals
from infra.sandbox.stripe_stand_in.ledger import Ledger
from infra.template import Json


def charge(ledger: Ledger, account_id: str, params: Json) -> Json:
    fee = int(params.get("application_fee_amount", 0))
    made = ledger.charge(params | {"account": account_id}, int(params["amount"]), fee)
    if params["payment_method"] == "pm_card_createDispute":
        reversals.dispute(ledger, made["id"])
    return made


def platform_fees(ledger: Ledger) -> Json:
    """Newest first."""
    charges = [each for each in ledger.all("payment_intent") if each.get("application_fee_amount")]
    data = [_platform_fee(ledger, each) for each in reversed(charges)]
    return {"object": "list", "data": data, "has_more": False}


def _platform_fee(ledger: Ledger, paid: Json) -> Json:
    refunds = reversals.of_charge(ledger, "refund", paid["id"])
    returned = sum(each["amount"] for each in refunds if each.get("refund_application_fee"))
    amount = paid["application_fee_amount"]
    refunded = amount * returned // paid["amount"]
    return {"object": "application_fee", "amount": amount, "amount_refunded": refunded}
