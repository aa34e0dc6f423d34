"""A creating request that is repeated under its Idempotency-Key gets its first reply again."""

import json
from collections.abc import Callable
from datetime import datetime, timedelta

from chalicelib.core.errors import Conflict, IdempotencyMismatch, Problem
from chalicelib.core.ids import digest
from chalicelib.core.models import Record, View
from chalicelib.gateways.actions import Key, remove, save
from chalicelib.gateways.context import Context, rereading
from chalicelib.web.messages import Request

REMEMBERED_FOR = timedelta(hours=24)


class Receipt(Record):
    body_hash: str
    reply: str | None = None  # None while the request runs, or if it crashed
    expires_at: datetime


def request_key(request: Request) -> str | None:
    return request.header("idempotency-key")


def once(ctx: Context, path: str, key: str, body: object, run: Callable[[], View]) -> View | str:
    item = Key(f"RECEIPT#{digest(ctx.actor.id if ctx.actor else '', path, key)}", "RECEIPT")
    receipt = _claim(ctx, item, digest(json.dumps(body, sort_keys=True, default=str)))
    if receipt.reply:
        return receipt.reply
    try:
        view = run()
    except Problem:
        ctx.table.commit(remove(item, receipt))  # nothing was created, so the key is free again
        raise
    receipt = receipt.revised(reply=view.without_secrets().model_dump_json())
    ctx.table.commit(save(item, receipt, purge_at=receipt.expires_at))
    return view


@rereading
def _claim(ctx: Context, item: Key, body_hash: str) -> Receipt:
    earlier = ctx.table.get(item, Receipt)
    if earlier and earlier.expires_at > ctx.now():
        if earlier.body_hash != body_hash:
            raise IdempotencyMismatch
        if not earlier.reply:
            message = "The first request with this Idempotency-Key has not finished."
            raise Conflict("request_in_progress", message)
        return earlier
    receipt = Receipt(
        version=earlier.version + 1 if earlier else 1,
        body_hash=body_hash,
        expires_at=ctx.now() + REMEMBERED_FOR,
    )
    ctx.table.commit(save(item, receipt, purge_at=receipt.expires_at))
    return receipt
