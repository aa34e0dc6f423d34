"""Every call about money names an account: a connected club's, or the site's own."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any

import stripe
from stripe.params import RefundCreateParams
from stripe.params.checkout import SessionCreateParams, SessionCreateParamsLineItem

from chalicelib.core.ids import new_id
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.stripe import replies
from chalicelib.gateways.stripe.errors import calling
from chalicelib.gateways.stripe.types import (
    OWN_ACCOUNT,
    AccessRevoked,
    BadSignature,
    CheckoutRequest,
    CheckoutSession,
    RequestRefused,
    Reversals,
    StripeEvent,
    StripeRefund,
    is_test_key,
)

TIMEOUT_SECONDS = 5  # the SDK's own is 80
SECONDS_TO_CREATE_AN_ACCOUNT = 18

stripe.enable_telemetry = False


class Stripe:
    def __init__(self, secret_key: str, url: str) -> None:
        self._live = not is_test_key(secret_key)
        self._client = _client(secret_key, url, TIMEOUT_SECONDS, retries=1)
        self._patient_client = _client(secret_key, url, SECONDS_TO_CREATE_AN_ACCOUNT, retries=0)

    def create_account(self, *, name: str, email: str, country: str, idempotency_key: str) -> str:
        with calling():
            account = self._patient_client.v2.core.accounts.create(
                {
                    "display_name": name,
                    "contact_email": email,
                    "identity": {"country": country.lower()},
                    "dashboard": "full",
                    "defaults": {
                        "responsibilities": {
                            "fees_collector": "stripe",
                            "losses_collector": "stripe",
                        }
                    },
                    "configuration": {
                        "merchant": {"capabilities": {"card_payments": {"requested": True}}}
                    },
                },
                {"idempotency_key": idempotency_key},
            )
        return account.id

    def onboarding_url(self, account: str, return_url: str) -> str:
        with calling():
            link = self._client.v2.core.account_links.create(
                {
                    "account": account,
                    "use_case": {
                        "type": "account_onboarding",
                        "account_onboarding": {"return_url": return_url, "refresh_url": return_url},
                    },
                }
            )
        return link.url

    def takes_cards(self, account: str) -> bool:
        with calling():
            found = self._client.v2.core.accounts.retrieve(
                account, {"include": ["configuration.merchant"]}
            )
        merchant = (found.to_dict().get("configuration") or {}).get("merchant") or {}
        cards = (merchant.get("capabilities") or {}).get("card_payments") or {}
        return bool(cards.get("status") == "active")

    def create_session(self, request: CheckoutRequest) -> CheckoutSession:
        params: SessionCreateParams = {
            "mode": "payment",
            # Slower methods would outlast the hold.
            "allowed_payment_method_types": ["card"],
            # The payer is charged the figure that they saw, in its currency.
            "adaptive_pricing": {"enabled": False},
            "client_reference_id": request.order_id,
            "line_items": [_line_item(name, price) for name, price in request.lines],
            "payment_intent_data": {"metadata": {"clubknight_order": request.order_id}},
            "success_url": request.return_url,
            "cancel_url": request.return_url,
            "expires_at": int(request.expires_at.timestamp()),
        }
        if request.email:
            params["customer_email"] = request.email
        if request.platform_fee:
            params["payment_intent_data"]["application_fee_amount"] = request.platform_fee.minor
        with calling():
            session = self._client.v1.checkout.sessions.create(
                params, _on(request.account, request.idempotency_key)
            )
        return replies.session(session)

    def read_session(self, account: str, session_id: str) -> CheckoutSession:
        sessions = self._client.v1.checkout.sessions
        with calling():
            return replies.session(sessions.retrieve(session_id, options=_on(account)))

    def expire_session(self, account: str, session_id: str) -> CheckoutSession:
        """Stripe refuses to expire a session that is not open. It may be paid, so read it."""
        sessions = self._client.v1.checkout.sessions
        with suppress(RequestRefused), calling():
            return replies.session(sessions.expire(session_id, options=_on(account)))
        return self.read_session(account, session_id)

    def refund(
        self, account: str, payment_intent: str, amount: Money, *, with_fee: bool, key: str
    ) -> StripeRefund:
        params: RefundCreateParams = {
            "payment_intent": payment_intent,
            "amount": amount.minor,
            "metadata": {"clubknight_refund": key},
        }
        if with_fee:
            params["refund_application_fee"] = True
        with calling():
            return replies.refund(self._client.v1.refunds.create(params, _on(account, key)))

    def fee_on(self, account: str, payment_intent: str) -> Money | None:
        """What Stripe itself took of a payment, or None if it has yet to say."""
        with calling():
            found = self._client.v1.payment_intents.retrieve(
                payment_intent, {"expand": ["latest_charge.balance_transaction"]}, _on(account)
            )
        return replies.fee_on(found)

    def reversals_of(self, account: str, payment_intent: str) -> Reversals:
        return self._reversals(account, {"payment_intent": payment_intent, "limit": 100})

    def reversals_since(self, account: str, since: datetime) -> Reversals:
        return self._reversals(account, {"created": {"gte": int(since.timestamp())}, "limit": 100})

    def _reversals(self, account: str, wanted: Any) -> Reversals:
        with calling():
            refunds = self._client.v1.refunds.list(wanted, _on(account)).auto_paging_iter()
            disputes = self._client.v1.disputes.list(wanted, _on(account)).auto_paging_iter()
            return Reversals(
                [replies.refund(each) for each in refunds if _could_be_ours(each)],
                [replies.dispute(each) for each in disputes if _could_be_ours(each)],
            )

    def try_permissions(self) -> None:
        """Makes each kind of call about something that does not exist. Raises KeyRefused."""
        cent = Money(minor=1, currency=Currency.USD)
        attempts: list[Callable[[], object]] = [
            lambda: self.expire_session(OWN_ACCOUNT, "cs_none"),
            lambda: self.refund(OWN_ACCOUNT, "pi_none", cent, with_fee=False, key=new_id()),
            lambda: self.fee_on(OWN_ACCOUNT, "pi_none"),
            lambda: self._reversals(OWN_ACCOUNT, {"created": {"lt": 1}}),
        ]
        for attempt in attempts:
            with suppress(AccessRevoked, RequestRefused):
                attempt()

    def try_connect(self) -> None:
        """Refused until the account has been set up as a platform."""
        with calling():
            self._client.v2.core.accounts.list({"limit": 1})

    def verify_event(self, payload: bytes, signature: str, secret: str) -> StripeEvent | None:
        """None for an event of the other mode, which Stripe also delivers."""
        try:
            stripe.WebhookSignature.verify_header(
                payload, signature, secret, stripe.Webhook.DEFAULT_TOLERANCE
            )
            event = json.loads(payload)
        except (stripe.SignatureVerificationError, ValueError, TypeError):  # TypeError: not ASCII
            raise BadSignature from None
        if event.get("livemode") is not self._live:
            return None
        subject = event.get("data", {}).get("object", {})
        return StripeEvent(
            type=event["type"],
            account=event.get("account") or OWN_ACCOUNT,
            object_id=subject.get("id"),
            order_id=subject.get("client_reference_id"),
            payment_intent=subject.get("payment_intent"),
        )


def _client(secret_key: str, url: str, seconds: float, *, retries: int) -> stripe.StripeClient:
    return stripe.StripeClient(
        secret_key,
        base_addresses={"api": url},
        max_network_retries=retries,
        http_client=stripe.RequestsClient(timeout=seconds),
    )


def _line_item(name: str, price: Money) -> SessionCreateParamsLineItem:
    return {
        "quantity": 1,
        "price_data": {
            "currency": price.currency.lower(),
            "unit_amount": price.minor,
            "product_data": {"name": name[:250]},
        },
    }


def _on(account: str, idempotency_key: str | None = None) -> stripe.RequestOptions:
    options: stripe.RequestOptions = {} if account == OWN_ACCOUNT else {"stripe_account": account}
    if idempotency_key:
        options["idempotency_key"] = idempotency_key
    return options


def _could_be_ours(reversal: stripe.Refund | stripe.Dispute) -> bool:
    """A club's other sales may be in any currency, and older than payment intents."""
    return bool(reversal.payment_intent) and reversal.currency.upper() in list(Currency)
