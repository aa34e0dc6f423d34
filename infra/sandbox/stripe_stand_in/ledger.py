"""What the stand-in knows, and the rules that Stripe would enforce."""

import json
import secrets
import threading
import time
from collections.abc import Callable
from pathlib import Path

from stripe import WebhookSignature

from infra.sandbox.journal import Journal
from infra.sandbox.stripe_stand_in import WEBHOOK_SECRET, Refusal, fees
from infra.template import Json

SHORTEST_SESSION, LONGEST_SESSION = 30 * 60, 24 * 3600
MINIMUM_CHARGES = {"gbp": 30}
USUAL_MINIMUM = 50
OWN_ACCOUNT = "acct_own"  # the secret key's, for a call that names no other


class Ledger:
    def __init__(self, path: Path, url: str, deliver: Callable[[bytes, str], int]) -> None:
        self.url = url
        self.lock = threading.RLock()
        self.on_call: Callable[[str, str], None] = lambda method, path: None  # for tests' faults
        self.denied_paths: list[str] = []  # as for a restricted key
        self.is_platform = True
        self.is_named = True  # the key's own account
        self._deliver = deliver
        self._journal = Journal(path)
        self._objects = {each["id"]: each for each in self._journal.read()}

    def forget(self) -> None:
        self._objects.clear()
        self.denied_paths, self.is_platform, self.is_named = [], True, True

    def all(self, kind: str) -> list[Json]:
        with self.lock:
            return [each for each in self._objects.values() if each["object"] == kind]

    def find(self, object_id: str) -> Json | None:
        return self._objects.get(object_id)

    def save(self, saved: Json, **changes: object) -> Json:
        saved = saved | changes
        with self.lock:
            self._objects[saved["id"]] = saved
            self._journal.add(saved)
        return saved

    def create(self, prefix: str, kind: str, **values: object) -> Json:
        new_id = f"{prefix}_{secrets.token_hex(12)}"
        return self.save({"id": new_id, "object": kind, "livemode": False}, **values)

    def get(self, kind: str, object_id: str, account: str | None = None) -> Json:
        found = self.find(object_id)
        if not found or found["object"] != kind or account not in (None, found.get("account")):
            raise Refusal(f"No such {kind}: '{object_id}'", 404, code="resource_missing")
        return found

    def create_account(self, params: Json) -> Json:
        return self.create("acct", "v2.core.account", **params | _with_cards("restricted"))

    def account(self, account_id: str) -> Json:
        found = self.find(account_id)
        if found and found.get("revoked") == 404:
            raise Refusal("Not found.", 404)
        if not found or found.get("revoked"):
            raise Refusal(f"The provided key does not have access to account '{account_id}'.", 403)
        return found

    def finish_onboarding(self, account_id: str) -> None:
        account = self.save(self.account(account_id), **_with_cards("active"))
        self.announce("account.updated", account_id, account)

    def revoke(self, account_id: str, status: int = 403) -> None:
        """Stripe's documents do not say whether the account then answers 403 or 404."""
        account = self.save(self.account(account_id), revoked=status)
        application = {"id": "ca_sandbox", "livemode": account["livemode"]}
        self.announce("account.application.deauthorized", account_id, application)

    def create_session(self, account_id: str, params: Json) -> Json:
        is_own = account_id == OWN_ACCOUNT
        if is_own and not self.is_named:
            raise Refusal("Checkout needs an account or business name.")
        if not is_own and not _with_cards("active").items() <= self.account(account_id).items():
            raise Refusal("This account cannot currently make charges.")
        expires_at = int(params.get("expires_at", time.time() + LONGEST_SESSION))
        if not SHORTEST_SESSION <= expires_at - time.time() <= LONGEST_SESSION:
            raise Refusal("expires_at must be from 30 minutes to 24 hours away.")
        lines = params["line_items"]
        total = sum(int(n["price_data"]["unit_amount"]) * int(n["quantity"]) for n in lines)
        currency = lines[0]["price_data"]["currency"]
        if total < MINIMUM_CHARGES.get(currency, USUAL_MINIMUM):
            raise Refusal("The Checkout Session's total is below the minimum charge.")
        fee = params.get("payment_intent_data", {}).get("application_fee_amount")
        if fee is not None and is_own:
            raise Refusal("An application fee needs a connected account.")
        if fee is not None and not 0 < int(fee) <= total:
            raise Refusal("application_fee_amount must be positive, and within the total.")
        prefix = "cs_live" if params.get("livemode") else "cs_test"
        session = self.create(prefix, "checkout.session", **params, account=account_id)
        return self.save(
            session,
            status="open",
            payment_status="unpaid",
            payment_intent=None,
            amount_total=total,
            currency=currency,
            expires_at=expires_at,
            url=f"{self.url}/checkout/{session['id']}",
        )

    def session(self, session_id: str, account_id: str | None = None) -> Json:
        with self.lock:
            session = self.get("checkout.session", session_id, account_id)
            is_over = session["status"] == "open" and session["expires_at"] <= time.time()
            return self._end(session, "expired", status="expired") if is_over else session

    def expire(self, session_id: str, account_id: str) -> Json:
        with self.lock:
            return self._end(self._open(session_id, account_id, 400), "expired", status="expired")

    def pay(self, session_id: str) -> Json:
        with self.lock:
            session = self._open(session_id, None, 409)
            fee = session.get("payment_intent_data", {}).get("application_fee_amount", 0)
            charge = self.charge(session, session["amount_total"], int(fee))
            paid = {"status": "complete", "payment_status": "paid", "payment_intent": charge["id"]}
            return self._end(session, "completed", **paid)

    def charge(self, like: Json, amount: int, platform_fee: int) -> Json:
        """In the account, currency and mode of `like`."""
        booked = fees.booked(stripe_fee=fees.card_fee(amount), application_fee=platform_fee)
        return self.create(
            "pi",
            "payment_intent",
            **{name: like[name] for name in ("account", "currency", "livemode")},
            amount=amount,
            application_fee_amount=platform_fee,
            latest_charge={"object": "charge", "balance_transaction": booked},
        )

    def _open(self, session_id: str, account_id: str | None, otherwise: int) -> Json:
        session = self.session(session_id, account_id)
        if session["status"] != "open":
            raise Refusal(f"This Checkout Session is {session['status']}, not open.", otherwise)
        return session

    def _end(self, session: Json, how: str, **changes: object) -> Json:
        session = self.save(session, url=None, **changes)
        self.announce(f"checkout.session.{how}", session["account"], session)
        return session

    def announce(self, kind: str, account_id: str, subject: Json) -> None:
        connected = {} if account_id == OWN_ACCOUNT else {"account": account_id}
        self.create(
            "evt",
            "event",
            type=kind,
            data={"object": subject},
            livemode=subject["livemode"],
            **connected,
        )

    def deliver_events(self) -> None:
        """Sends every event that has not yet been answered with a 2xx."""
        for event in self.all("event"):
            if not event.get("delivered"):
                self.send(event)

    def send(self, event: Json) -> int:
        payload = json.dumps(event)
        signature = WebhookSignature.generate_signature_header(payload, WEBHOOK_SECRET)
        status = self._deliver(payload.encode(), signature)
        if status < 300:
            self.save(event, delivered=True)
        return status


def _with_cards(status: str) -> Json:
    return {"configuration": {"merchant": {"capabilities": {"card_payments": {"status": status}}}}}
