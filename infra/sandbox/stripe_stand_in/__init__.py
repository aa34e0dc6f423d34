"""Enough of Stripe for the real SDK to talk to: accounts, Checkout, refunds and disputes."""

SECRET_KEY = "sk_test_sandbox"  # noqa: S105
LIVE_KEY = "sk_live_sandbox"  # which opens the stand-in's live mode, and nothing real
WEBHOOK_SECRET = "whsec_sandbox"  # noqa: S105
WEBHOOK = "/stripe-webhook"  # stands for the function's own address


class Refusal(Exception):
    def __init__(
        self, message: str, status: int = 400, kind: str = "invalid_request_error", **more: str
    ) -> None:
        super().__init__(message)
        self.status = status
        self.body = {"error": {"type": kind, "message": message, **more}}
