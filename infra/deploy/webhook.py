"""The operator's Stripe account, and the endpoint in it that leads to the webhook function."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import stripe

from infra.deploy.vault import Vault
from infra.errors import CommandError

_MONEY_EVENTS = [
    "charge.dispute.closed",
    "charge.dispute.created",
    "charge.dispute.updated",
    "charge.refunded",
    "checkout.session.completed",
    "checkout.session.expired",
    "refund.failed",
    "refund.updated",
]
EVENTS: dict[str, list[Any]] = {
    "own": ["account.updated", *_MONEY_EVENTS],
    "connect": ["account.application.deauthorized", "account.updated", *_MONEY_EVENTS],
}

stripe.enable_telemetry = False


class Webhooks:
    def __init__(self, secret_key: str, stripe_url: str) -> None:
        if not secret_key.startswith(("sk_", "rk_")):
            raise CommandError("That is not a Stripe secret key, which starts with sk_.")
        client = stripe.StripeClient(secret_key, base_addresses={"api": stripe_url})
        self._endpoints = client.v1.webhook_endpoints
        with _explaining():  # which also shows that the key works
            self._existing = list(self._endpoints.list({"limit": 100}).auto_paging_iter())

    def is_registered(self, url: str, mode: str, vault: Vault) -> bool:
        kept = self._kept(url, mode, vault)
        return bool(
            kept and kept.status == "enabled" and sorted(kept.enabled_events) == EVENTS[mode]
        )

    def lacks_ours(self, vault: Vault) -> bool:
        """One was registered, and this key does not see it."""
        stored = vault.get("stripe-webhook-id")
        return bool(stored and all(stored.partition(":")[2] != e.id for e in self._existing))

    def register(self, url: str, mode: str, vault: Vault) -> bool:
        """Says whether anything had to change."""
        kept, is_right = self._kept(url, mode, vault), self.is_registered(url, mode, vault)
        others = [each for each in self._existing if each.url == url and each is not kept]
        with _explaining():
            if not kept:
                self._create(url, mode, vault)
            elif not is_right:
                self._endpoints.update(kept.id, {"enabled_events": EVENTS[mode], "disabled": False})
            for other in others:
                self._endpoints.delete(other.id)
        return bool(others) or not is_right

    def remove(self, url: str) -> None:
        with _explaining():
            for each in self._existing:
                if each.url == url:
                    self._endpoints.delete(each.id)

    def _kept(self, url: str, mode: str, vault: Vault) -> stripe.WebhookEndpoint | None:
        """The one whose secret we have."""
        stored = url, vault.get("stripe-webhook-id")
        return next((e for e in self._existing if (e.url, f"{mode}:{e.id}") == stored), None)

    def _create(self, url: str, mode: str, vault: Vault) -> None:
        created = self._endpoints.create(
            {
                "url": url,
                "description": "Clubknight",
                "connect": mode == "connect",
                "enabled_events": EVENTS[mode],
                "api_version": stripe.api_version,  # type: ignore[typeddict-item]
            }
        )
        # Stripe shows the secret only now. The id goes last, as proof that the secret was stored.
        vault.put("stripe-webhook-secret", str(created.secret))
        vault.put("stripe-webhook-id", f"{mode}:{created.id}")


def remove_webhook(secret_key: str, stripe_url: str, url: str) -> None:
    """Stripe would go on calling it, and mailing about that. A revoked key stops nothing else."""
    try:
        Webhooks(secret_key, stripe_url).remove(url)
    except CommandError:
        print("The old Clubknight webhook is still in Stripe. Delete it in the dashboard.")


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (stripe.AuthenticationError, stripe.PermissionError):
        raise CommandError(
            "Stripe did not accept the secret key. Copy it from the Developers page of Stripe's "
            "dashboard, and run: clubknight deploy --secret stripe-secret-key"
        ) from None
    except stripe.APIConnectionError:
        raise CommandError("Could not reach Stripe. Check your connection.") from None
    except stripe.StripeError as error:
        raise CommandError(f"Stripe refused: {error.user_message}") from None
