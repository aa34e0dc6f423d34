"""Money going back: refunds, whether by the API or in the dashboard, and disputes."""

import time

from infra.sandbox.stripe_stand_in import Refusal, fees
from infra.sandbox.stripe_stand_in.ledger import Ledger
from infra.template import Json


def of_charge(ledger: Ledger, kind: str, payment_intent: str) -> list[Json]:
    return [each for each in ledger.all(kind) if each["payment_intent"] == payment_intent]


def left_of(ledger: Ledger, charge: Json) -> int:
    refunds = of_charge(ledger, "refund", charge["id"])
    return int(charge["amount"] - sum(r["amount"] for r in refunds if r["status"] != "failed"))


def refund(ledger: Ledger, params: Json, account_id: str | None = None) -> Json:
    with ledger.lock:
        charge = ledger.get("payment_intent", params["payment_intent"], account_id)
        if any(each["status"] != "won" for each in of_charge(ledger, "dispute", charge["id"])):
            raise Refusal("This charge has been charged back; it cannot be refunded.")
        left = left_of(ledger, charge)
        amount = int(params.get("amount", left))
        if not 0 < amount <= left:
            raise Refusal("The refund is greater than the unrefunded amount on the charge.")
        values = params | _against(charge, amount, "succeeded")
        made = ledger.create("re", "refund", **values)
        subject = {
            "id": f"ch_{charge['id']}",
            "payment_intent": charge["id"],
            "livemode": charge["livemode"],
        }
        ledger.announce("charge.refunded", charge["account"], subject)
        return made


def fail_refund(ledger: Ledger, refund_id: str) -> None:
    failed = ledger.save(ledger.get("refund", refund_id), status="failed")
    ledger.announce("refund.failed", failed["account"], failed)


def dispute(ledger: Ledger, payment_intent: str) -> Json:
    charge = ledger.get("payment_intent", payment_intent)
    if of_charge(ledger, "dispute", payment_intent) or not (left := left_of(ledger, charge)):
        raise Refusal("There is nothing left to dispute.")
    booked = {"balance_transactions": [fees.booked(stripe_fee=fees.DISPUTE_FEE)]}
    opened = ledger.create("dp", "dispute", **_against(charge, left, "needs_response") | booked)
    ledger.announce("charge.dispute.created", charge["account"], opened)
    return opened


def close_dispute(
    ledger: Ledger, dispute_id: str, status: str, case_type: str = "chargeback"
) -> None:
    details = {"type": "card", "card": {"case_type": case_type}}
    closed = ledger.save(
        ledger.get("dispute", dispute_id), status=status, payment_method_details=details
    )
    ledger.announce("charge.dispute.closed", closed["account"], closed)


def _against(charge: Json, amount: int, status: str) -> Json:
    return {
        "account": charge["account"],
        "livemode": charge["livemode"],
        "payment_intent": charge["id"],
        "amount": amount,
        "currency": charge["currency"],
        "status": status,
        "created": int(time.time()),
    }


def listed(ledger: Ledger, kind: str, account_id: str, params: Json) -> Json:
    """Newest first, a page at a time."""
    found = [
        each
        for each in reversed(ledger.all(kind))
        if each["account"] == account_id
        and each["livemode"] is params["livemode"]
        and each["created"] < int(params.get("created", {}).get("lt", each["created"] + 1))
        and params.get("payment_intent") in (None, each["payment_intent"])
        and each["created"] >= int(params.get("created", {}).get("gte", 0))
    ]
    if after := params.get("starting_after"):
        found = found[[each["id"] for each in found].index(after) + 1 :]
    size = int(params.get("limit", 10))
    page = {"data": found[:size], "has_more": len(found) > size}
    return {"object": "list", "url": f"/v1/{kind}s", **page}
