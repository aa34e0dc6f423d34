"""The three ways in: the site's address, an upload and Stripe's webhook."""

import json
from datetime import timedelta

from stripe import WebhookSignature

from chalicelib.core.ids import new_id
from chalicelib.health.findings import Amiss
from infra.deploy.webhook import Webhooks
from infra.doctor.visit import DEPLOY_AGAIN, READ_THE_LOG, Visit


def site(visit: Visit) -> str:
    for path, kind in {"/": "text/html", "/static/site.css": "text/css"}.items():
        reply = visit.request("GET", url := visit.ctx.url(path))
        if reply.status_code != 200 or kind not in reply.headers.get("Content-Type", ""):
            raise Amiss(f"{url} did not load (HTTP {reply.status_code}).", READ_THE_LOG)
    if visit.target.stack:
        reply = visit.request("GET", visit.ctx.url("/v1/ping"))
        if not (reply.ok and reply.json()["through_cloudfront"]):
            seen = "CloudFront does not pass on visitors' addresses, so they share one limit."
            raise Amiss(seen, DEPLOY_AGAIN)
    return f"{visit.ctx.url('')} loads, with its styles."


def uploads(visit: Visit) -> str:
    """The function deletes whatever it has been given, even a file that nobody announced."""
    ctx, key = visit.ctx, f"uploads/doctor-{new_id()}"
    s3, bucket = ctx.aws.client("s3"), ctx.settings.bucket
    form = ctx.files.upload_form(key, most_bytes=100, valid_for=timedelta(minutes=5))
    from_a_page = {"data": form.fields, "files": {"file": b"."}, "headers": {"Origin": ctx.url("")}}
    try:
        reply = visit.request("POST", form.url, **from_a_page)
        if reply.status_code >= 300:
            seen = f"S3 did not take a file (HTTP {reply.status_code})."
            raise Amiss(seen, "A new bucket can need an hour. After that, deploy again.")
        if not (visit.target.is_emulated or "Access-Control-Allow-Origin" in reply.headers):
            raise Amiss("S3 takes a file, but would not take it from a browser.", DEPLOY_AGAIN)
        if not visit.sees(lambda: not s3.list_objects_v2(Bucket=bucket, Prefix=key)["KeyCount"]):
            raise Amiss("A file was uploaded, and nothing read it.", READ_THE_LOG)
    finally:
        ctx.files.delete(key)
    return "A file was uploaded and read."


def webhook_registration(visit: Visit) -> str:
    parameters, target = visit.ctx.parameters, visit.target
    visit.check_may_ask(stripe_url := visit.ctx.settings.stripe_url)
    webhooks = Webhooks(parameters["stripe-secret-key"], stripe_url)
    if not webhooks.is_registered(target.webhook_url, parameters["stripe-mode"], target.vault):
        raise Amiss("Stripe is not set to report payments and refunds to this site.", DEPLOY_AGAIN)
    return "Stripe is set to report payments and refunds to this site."


def webhook(visit: Visit) -> str:
    """With an event of a kind that the function passes over."""
    event = json.dumps({"type": "doctor.ping", "livemode": not visit.ctx.is_in_test_mode})
    secret = visit.target.vault.get("stripe-webhook-secret") or ""
    now = int(visit.ctx.now().timestamp())
    signed = {"Stripe-Signature": WebhookSignature.generate_signature_header(event, secret, now)}
    reply = visit.request("POST", visit.target.webhook_url, data=event, headers=signed)
    if reply.status_code != 200:
        raise Amiss(
            f"It refused a signed event (HTTP {reply.status_code}).",
            "A new secret takes five minutes to reach it. After that, deploy again.",
        )
    return "It took a signed event."
