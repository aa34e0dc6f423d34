"""Putting letters and jobs in the outbox."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from chalicelib.core.ids import digest, new_id
from chalicelib.core.telemetry import current_correlation_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.outbox import store
from chalicelib.outbox.models import Envelope, Job, Letter, Message


def post_letter(ctx: Context, letter: Letter, *, message_id: str | None = None) -> Action:
    return _post(ctx, message_id or new_id(), letter=letter)


def waiting_among(ctx: Context, message_ids: Iterable[str]) -> set[str]:
    found = store.find_messages(ctx.table, message_ids)
    return {message.id for message in found if not message.is_delivered}


def withdraw(message_id: str) -> Action:
    """An attempt that is under way may still succeed, but no other is made."""
    return store.remove_message(message_id)


def post_job(ctx: Context, job: Job, *, after: timedelta | None = None) -> Action:
    """With `after`, it waits that long, and then for the outbox's next run, within a minute."""
    return _post(ctx, new_id(), job=_enveloped(job), after=after)


def queue_job(ctx: Context, job: Job) -> None:
    """Straight to the queue, and so never behind mail. Only for a function that is run again if
    it fails, and whose role may send."""
    ctx.queue.send(_enveloped(job).model_dump_json())


def _enveloped(job: Job) -> Envelope:
    arguments = job.model_dump(mode="json")
    return Envelope(kind=job.kind, arguments=arguments, correlation_id=current_correlation_id())


def send_once(ctx: Context, letter: Letter, *, about: str) -> None:
    """For jobs, which may run twice: a second letter about the same thing is dropped."""
    if not letter.to:  # the address has been erased
        return
    with suppress(Stale):
        ctx.table.commit(_post(ctx, digest(about, letter.to), letter=letter))


def _post(
    ctx: Context,
    message_id: str,
    *,
    letter: Letter | None = None,
    job: Envelope | None = None,
    after: timedelta | None = None,
) -> Action:
    message = Message(
        id=message_id,
        letter=letter,
        job=job,
        not_before=ctx.now() + (after or timedelta()),
        postponed=bool(after),
        correlation_id=current_correlation_id(),
    )
    return store.save_message(message)
