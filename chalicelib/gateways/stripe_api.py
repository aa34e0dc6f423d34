"""Stripe Connect with direct charges: every call about money names the club's account."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import stripe
from stripe.params.checkout import SessionCreateParams, SessionCreateParamsLineItem

from chalicelib.core.money import Currency, Money
from chalicelib.core.telemetry import logger
from chalicelib.gateways.stripe_types import (
    AccessRevoked,
    BadSignature,
    CheckoutRequest,
    CheckoutSession,
    StripeEvent,
    StripeUnavailable,
)

TIMEOUT_SECONDS = 5  # the SDK's own is 80

stripe.enable_telemetry = False


class Stripe:
    def __init__(self, secret_key: str, url: str) -> None:
        self._live = "_live_" in secret_key
        self._client = stripe.StripeClient(
            secret_key,
            base_addresses={"api": url},
            max_network_retries=1,
            http_client=stripe.RequestsClient(timeout=TIMEOUT_SECONDS),
        )

    def create_account(self, *, name: str, email: str, country: str, idempotency_key: str) -> str:
        with _calling():
            account = self._client.v2.core.accounts.create(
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
        with _calling():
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
        with _calling():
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
        with _calling():
            session = self._client.v1.checkout.sessions.create(
                params,
                {"stripe_account": request.account, "idempotency_key": request.idempotency_key},
            )
        return _session(session)

    def read_session(self, account: str, session_id: str) -> CheckoutSession:
        sessions = self._client.v1.checkout.sessions
        with _calling():
            return _session(sessions.retrieve(session_id, options={"stripe_account": account}))

    def expire_session(self, account: str, session_id: str) -> CheckoutSession:
        """Stripe refuses to expire a session that is not open. It may be paid, so read it."""
        sessions = self._client.v1.checkout.sessions
        with _calling(), suppress(stripe.InvalidRequestError):
            return _session(sessions.expire(session_id, options={"stripe_account": account}))
        return self.read_session(account, session_id)

    def refund(
        self, account: str, payment_intent: str, amount: Money, *, with_fee: bool, key: str
    ) -> str:
        with _calling():
            refund = self._client.v1.refunds.create(
                {
                    "payment_intent": payment_intent,
                    "amount": amount.minor,
                    "refund_application_fee": with_fee,
                },
                {"stripe_account": account, "idempotency_key": key},
            )
        return refund.id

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
            account=event.get("account"),
            object_id=subject.get("id"),
            order_id=subject.get("client_reference_id"),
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


def _session(session: stripe.checkout.Session) -> CheckoutSession:
    found = session.to_dict()
    state = {"open": "open", "expired": "expired"}.get(found["status"], "processing")
    return CheckoutSession(
        id=session.id,
        state="paid" if found["payment_status"] == "paid" else state,  # type: ignore[arg-type]
        url=found.get("url"),
        amount=Money(minor=found["amount_total"], currency=Currency(found["currency"].upper())),
        payment_intent=found.get("payment_intent"),
    )


@contextmanager
def _calling() -> Iterator[None]:
    try:
        yield
    except stripe.StripeError as error:
        # Stripe's own message may quote the payer's address.
        logger.warning(
            "Stripe call failed",
            error=type(error).__name__,
            code=error.code,
            stripe_request=error.request_id,
        )
        if isinstance(error, stripe.PermissionError):
            raise AccessRevoked from None
        raise StripeUnavailable from None
