"""What a secret key may see and do: one mode's objects, and whatever it is not denied."""

from flask import request

from infra.sandbox.stripe_stand_in import LIVE_KEY, SECRET_KEY, Refusal
from infra.sandbox.stripe_stand_in.ledger import Ledger


def is_live() -> bool:
    return request.headers.get("Authorization") == f"Bearer {LIVE_KEY}"


def admit(ledger: Ledger) -> None:
    if not is_live() and request.headers.get("Authorization") != f"Bearer {SECRET_KEY}":
        raise Refusal("Invalid API key provided.", 401)
    ledger.on_call(request.method, request.path)
    if any(request.path.startswith(path) for path in ledger.denied_paths):
        raise Refusal(
            "The provided key 'rk_test_***box' does not have the required permissions for "
            f"this endpoint. Having a permission for {request.path.split('/')[2]} would allow it.",
            403,
        )
    if request.path.startswith("/v2/core/account") and not ledger.is_platform:
        raise Refusal("You must sign up for Connect before you can create accounts.")
    _keep_to_one_mode(ledger)


def _keep_to_one_mode(ledger: Ledger) -> None:
    named = [
        request.headers.get("Stripe-Account"),
        (request.get_json(silent=True) or {}).get("account"),
        request.values.get("payment_intent"),
        *(request.view_args or {}).values(),
    ]
    for found in filter(None, (ledger.find(each) for each in named if each)):
        if found.get("livemode", False) is not is_live():
            mode = "test" if is_live() else "live"
            if found["object"] == "v2.core.account":
                raise Refusal(f"The account {found['id']} can only be used with {mode}mode keys.")
            raise Refusal(f"No such {found['object']}: {found['id']}", 404, code="resource_missing")
