"""Webhook endpoints, which `clubknight deploy` registers."""

import secrets

from infra.sandbox.stripe_stand_in import WEBHOOK_SECRET, Refusal
from infra.sandbox.stripe_stand_in.ledger import Ledger
from infra.template import Json

_KIND = "webhook_endpoint"


def listed(ledger: Ledger) -> Json:
    data = [each for each in ledger.all(_KIND) if not each.get("deleted")]
    return {"object": "list", "data": data, "has_more": False}


def create(ledger: Ledger, params: Json) -> Json:
    """Only this reply has the secret."""
    new = {"id": f"we_{secrets.token_hex(12)}", "object": _KIND, "status": "enabled"}
    return ledger.save(new, **params) | {"secret": WEBHOOK_SECRET}


def update(ledger: Ledger, endpoint_id: str, params: Json) -> Json:
    endpoint = _get(ledger, endpoint_id) | params
    if "disabled" in params:
        endpoint["status"] = "disabled" if params["disabled"].lower() == "true" else "enabled"
    return ledger.save(endpoint)


def delete(ledger: Ledger, endpoint_id: str) -> Json:
    return ledger.save(_get(ledger, endpoint_id), deleted=True)


def _get(ledger: Ledger, endpoint_id: str) -> Json:
    for endpoint in listed(ledger)["data"]:
        if endpoint["id"] == endpoint_id:
            return dict(endpoint)
    raise Refusal(f"No such webhook endpoint: '{endpoint_id}'", 404)
