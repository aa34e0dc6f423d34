"""Sorts each of Stripe's errors: it will pass, its subject is gone, or someone must act."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import stripe

from chalicelib.core.telemetry import logger, without_secrets
from chalicelib.gateways.stripe.types import (
    AccessRevoked,
    KeyRefused,
    RequestRefused,
    StripeUnavailable,
)

# Neither a missing permission nor the wrong mode has a code of its own.
_LACKS_PERMISSION = re.compile(r"required permissions|restricted (API )?key|\brk_", re.IGNORECASE)
_NO_ACCESS = re.compile(r"does not have access to account|(test|live) ?mode key", re.IGNORECASE)
_PASSING = (409, 424, 429)


@contextmanager
def calling() -> Iterator[None]:
    try:
        yield
    except stripe.StripeError as error:
        reason = without_secrets(error.user_message or "")
        failure = _sorted(error, reason)
        log = logger.error if isinstance(failure, KeyRefused) else logger.warning
        kind = type(failure).__name__
        log("Stripe call failed", kind=kind, reason=reason, stripe_request=error.request_id)
        raise failure from None


def _sorted(error: stripe.StripeError, reason: str) -> StripeUnavailable:
    status = error.http_status
    if not status or status >= 500 or status in _PASSING or error.code == "rate_limit":
        return StripeUnavailable()
    if error.code in ("account_invalid", "resource_missing") or _NO_ACCESS.search(reason):
        return AccessRevoked(reason)
    if status == 401 or _LACKS_PERMISSION.search(reason):
        return KeyRefused(reason)
    return AccessRevoked(reason) if status in (403, 404) else RequestRefused(reason)
