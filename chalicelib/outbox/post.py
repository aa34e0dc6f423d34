"""Putting letters and jobs in the outbox."""

from contextlib import suppress
from datetime import timedelta

from chalicelib.core.ids import digest, new_id
from chalicelib.core.telemetry import current_correlation_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.outbox import store
from chalicelib.outbox.models import Envelope, Job, Letter, Message


def post_letter(ctx: Context, letter: Letter) -> Action:
    return _post(ctx, new_id(), letter=letter)


def post_job(ctx: Context, job: Job, *, after: timedelta | None = None) -> Action:
    """With `after`, it waits that long, and then for the outbox's next run, within a minute."""
    arguments = job.model_dump(mode="json")
    envelope = Envelope(kind=job.kind, arguments=arguments, correlation_id=current_correlation_id())
    return _post(ctx, new_id(), job=envelope, after=after)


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
