"""The routes that the SDK calls."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from stripe.params import (
    DisputeListParams,
    PaymentIntentCreateParams,
    PaymentIntentRetrieveParams,
    RefundCreateParams,
    RefundListParams,
    WebhookEndpointCreateParams,
    WebhookEndpointUpdateParams,
)
from stripe.params.checkout import SessionCreateParams, SessionExpireParams
from stripe.params.v2.core import AccountCreateParams, AccountLinkCreateParams

from infra.sandbox.stripe_stand_in import Refusal, cards, endpoints, keys, reversals
from infra.sandbox.stripe_stand_in.ledger import OWN_ACCOUNT, Ledger
from infra.sandbox.stripe_stand_in.parameters import check, unflatten
from infra.template import Json


def routes(ledger: Ledger) -> Blueprint:
    api = Blueprint("stripe_api", __name__)
    api.before_request(partial(keys.admit, ledger))
    api.register_error_handler(Refusal, _refuse)
    views: dict[str, Callable[..., ResponseReturnValue]] = {
        "POST /v2/core/accounts": _create_account,
        "GET /v2/core/accounts": _list_accounts,
        "GET /v2/core/accounts/<account_id>": Ledger.account,
        "POST /v2/core/account_links": _create_link,
        "POST /v1/checkout/sessions": _create_session,
        "GET /v1/checkout/sessions/<session_id>": _read_session,
        "POST /v1/checkout/sessions/<session_id>/expire": _expire_session,
        "GET /v1/payment_intents/<intent_id>": _read_payment,
        "POST /v1/payment_intents": _charge_card,
        "GET /v1/application_fees": cards.platform_fees,
        "POST /v1/disputes/<dispute_id>/close": _accept_dispute,
        "POST /v1/refunds": _create_refund,
        "GET /v1/refunds": _list_refunds,
        "GET /v1/disputes": _list_disputes,
        "GET /v1/webhook_endpoints": _list_endpoints,
        "POST /v1/webhook_endpoints": _create_endpoint,
        "POST /v1/webhook_endpoints/<endpoint_id>": _update_endpoint,
        "DELETE /v1/webhook_endpoints/<endpoint_id>": endpoints.delete,
    }
    for route, view in views.items():
        method, path = route.split()
        api.add_url_rule(path, view.__name__, partial(view, ledger), methods=[method])
    return api


def _refuse(refusal: Refusal) -> ResponseReturnValue:
    return refusal.body, refusal.status, {"Stripe-Should-Retry": "false"}


def _account(ledger: Ledger) -> str:
    if "Stripe-Account" not in request.headers:
        return OWN_ACCOUNT
    return str(ledger.account(request.headers["Stripe-Account"])["id"])


def _once(ledger: Ledger, shape: type, act: Callable[[Json], Json]) -> ResponseReturnValue:
    """An idempotency key replays its first result, even an error, and only for the same request.

    v2 runs a request that failed again.
    """
    params = request.get_json() if request.is_json else unflatten(request.form)
    check(params, shape)
    key = f"key {request.headers.get('Stripe-Account')} {request.headers['Idempotency-Key']}"
    with ledger.lock:
        first = ledger.find(key)
        if not first:
            try:
                reply = [act(params | {"livemode": keys.is_live()}), 200]
            except Refusal as refusal:
                if request.path.startswith("/v2/"):
                    raise
                reply = [refusal.body, refusal.status]
            first = ledger.save({"id": key, "object": "key"}, params=params, reply=reply)
    if first["params"] != params:
        raise Refusal("This key was first used with other parameters.", kind="idempotency_error")
    return first["reply"][0], first["reply"][1]


def _create_account(ledger: Ledger) -> ResponseReturnValue:
    return _once(ledger, AccountCreateParams, ledger.create_account)


def _list_accounts(ledger: Ledger) -> Json:
    ours = [each for each in ledger.all("v2.core.account") if each["livemode"] is keys.is_live()]
    return {"data": ours[: request.args.get("limit", 10, int)], "next_page_url": None}


def _list_endpoints(ledger: Ledger) -> Json:
    listed = endpoints.listed(ledger)
    ours = [each for each in listed["data"] if each.get("livemode", False) is keys.is_live()]
    return listed | {"data": ours}


def _create_endpoint(ledger: Ledger) -> ResponseReturnValue:
    return _once(ledger, WebhookEndpointCreateParams, partial(endpoints.create, ledger))


def _update_endpoint(ledger: Ledger, endpoint_id: str) -> ResponseReturnValue:
    return _once(
        ledger, WebhookEndpointUpdateParams, partial(endpoints.update, ledger, endpoint_id)
    )


def _create_link(ledger: Ledger) -> ResponseReturnValue:
    def link(params: Json) -> Json:
        onboarding = params["use_case"]["account_onboarding"]
        account = ledger.save(ledger.account(params["account"]), onboarding=onboarding)
        return {"object": "v2.core.account_link", "url": f"{ledger.url}/connect/{account['id']}"}

    return _once(ledger, AccountLinkCreateParams, link)


def _create_session(ledger: Ledger) -> ResponseReturnValue:
    return _once(ledger, SessionCreateParams, partial(ledger.create_session, _account(ledger)))


def _read_session(ledger: Ledger, session_id: str) -> ResponseReturnValue:
    return ledger.session(session_id, _account(ledger))


def _expire_session(ledger: Ledger, session_id: str) -> ResponseReturnValue:
    account = _account(ledger)
    return _once(ledger, SessionExpireParams, lambda _: ledger.expire(session_id, account))


def _read_payment(ledger: Ledger, intent_id: str) -> ResponseReturnValue:
    params = unflatten(request.args)
    check(params, PaymentIntentRetrieveParams)
    found = ledger.get("payment_intent", intent_id, _account(ledger))
    is_expanded = "latest_charge.balance_transaction" in params.get("expand", [])
    return found if is_expanded else found | {"latest_charge": f"ch_{intent_id}"}


def _charge_card(ledger: Ledger) -> ResponseReturnValue:
    return _once(ledger, PaymentIntentCreateParams, partial(cards.charge, ledger, _account(ledger)))


def _accept_dispute(ledger: Ledger, dispute_id: str) -> ResponseReturnValue:
    reversals.close_dispute(ledger, dispute_id, "lost")
    return ledger.get("dispute", dispute_id)


def _create_refund(ledger: Ledger) -> ResponseReturnValue:
    account = _account(ledger)
    return _once(ledger, RefundCreateParams, partial(reversals.refund, ledger, account_id=account))


def _list_refunds(ledger: Ledger) -> ResponseReturnValue:
    return _list(ledger, "refund", RefundListParams)


def _list_disputes(ledger: Ledger) -> ResponseReturnValue:
    return _list(ledger, "dispute", DisputeListParams)


def _list(ledger: Ledger, kind: str, shape: type) -> Json:
    params = unflatten(request.args)
    check(params, shape)
    return reversals.listed(ledger, kind, _account(ledger), params | {"livemode": keys.is_live()})
