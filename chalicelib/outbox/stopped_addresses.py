"""Addresses that bounced or complained. SES suspends a sender who keeps writing to them."""

from collections.abc import Iterable

from chalicelib.core.errors import NotFound
from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context
from chalicelib.outbox import store
from chalicelib.outbox.models import MailRefused, StoppedAddress, WhyStopped


def stop_mail(ctx: Context, job: MailRefused) -> None:
    why = WhyStopped.BOUNCED if job.how == "Bounce" else WhyStopped.COMPLAINED
    for address in job.addresses:
        stopped = StoppedAddress(email_hash=_hash(address), why=why, at=ctx.now())
        ctx.table.commit(store.save_stopped(stopped))


def stopped_among(ctx: Context, addresses: Iterable[str | None]) -> dict[str | None, WhyStopped]:
    by_hash = {_hash(address): address for address in addresses if address}
    return {by_hash[each.email_hash]: each.why for each in store.find_stopped(ctx.table, by_hash)}


def resume_mail(ctx: Context, address: str) -> None:
    """For the operator."""
    if not stopped_among(ctx, [address]):
        raise NotFound("address among those that bounced or complained")
    ctx.table.commit(store.remove_stopped(_hash(address)))


def _hash(address: str) -> str:
    return digest(address.lower())
