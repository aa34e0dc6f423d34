import base64

from chalicelib.clubs.connect import account_changed
from chalicelib.core.errors import Busy
from chalicelib.core.telemetry import count, logger
from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import BadSignature, StripeEvent
from chalicelib.jobs.function import Event, Functions
from chalicelib.jobs.sellers import SELLERS
from chalicelib.payments.settle import settle_event
from chalicelib.treasury.sync_with_stripe import reread_after_event

functions = Functions(__name__)


@functions.function("stripe-webhook")
def handle(ctx: Context, event: Event) -> Event:
    """Answers 200 only once the event's effects have committed, so that Stripe retries the rest."""
    body = event.get("body") or ""
    payload = base64.b64decode(body) if event.get("isBase64Encoded") else body.encode()
    signature = event["headers"].get("stripe-signature", "")
    try:
        found = ctx.stripe.verify_event(payload, signature, ctx.parameters["stripe-webhook-secret"])
        if found:
            _act_on(ctx, found)
    except BadSignature:
        count("WebhooksRefused")
        return {"statusCode": 400, "body": "Bad signature"}
    except Busy:
        return {"statusCode": 503, "body": "Try again"}
    return {"statusCode": 200, "body": "OK"}


def _act_on(ctx: Context, event: StripeEvent) -> None:
    logger.info("Stripe event", type=event.type)
    if event.type.startswith("checkout.session."):
        settle_event(ctx, SELLERS, event)
    elif event.type.startswith(("charge.", "refund.")):
        reread_after_event(ctx, event)
    elif event.type.startswith("account."):
        account_changed(ctx, event.account)
