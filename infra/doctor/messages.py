"""Sends a job and a letter the way that the site does: table, stream, and then queue or SES."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from chalicelib.core.ids import new_id
from chalicelib.core.models import Record
from chalicelib.health.findings import Amiss, WorthKnowing
from chalicelib.health.probe import Probe
from chalicelib.outbox import store
from chalicelib.outbox.models import Envelope, Letter, Message
from chalicelib.outbox.stopped_addresses import resume_mail, stopped_among
from infra.doctor.visit import READ_THE_LOG, Visit

SIMULATOR = "simulator.amazonses.com"  # SES's own: it counts against no quota and no reputation
_NEVER = timedelta(days=36_500)


def jobs(visit: Visit) -> str:
    table, probe = visit.ctx.table, Probe(id=new_id())
    envelope = Envelope(kind=probe.kind, arguments=probe.model_dump(mode="json"))
    try:
        with _streamed(visit, job=envelope):
            if not visit.sees(lambda: table.get(probe.mark, Record)):
                raise Amiss("A job left the outbox, and was not done.", READ_THE_LOG)
    finally:
        table.delete_many([probe.mark])
    return "A job went through the stream and the queue."


def mail(visit: Visit) -> str:
    _send(visit, f"success@{SIMULATOR}")
    return "SES took a letter to its simulator."


def bounces(visit: Visit) -> str:
    if visit.target.stack and visit.target.is_emulated:
        raise WorthKnowing("Not checked: the emulator sends no bounces.")
    _send(visit, address := f"bounce+{new_id()}@{SIMULATOR}")
    if not visit.sees(lambda: stopped_among(visit.ctx, [address])):
        raise Amiss("A letter bounced, and the site did not hear of it.", READ_THE_LOG)
    resume_mail(visit.ctx, address)
    return "The site heard of a letter that bounced."


def _send(visit: Visit, to: str) -> None:
    table, earlier = visit.ctx.table, store.find_trouble(visit.ctx.table)
    letter = Letter(to=to, subject="Clubknight doctor", heading="A test", paragraphs=["It works."])
    with _streamed(visit, letter=letter) as is_delivered:
        has_ended = visit.sees(lambda: is_delivered() or store.find_trouble(table) != earlier)
    if (trouble := store.find_trouble(table)) and trouble != earlier:
        raise Amiss(
            f"SES refused a letter. {trouble.reason}",
            f"In the Amazon SES console, see that {visit.ctx.settings.mail_from} is verified, "
            "and that sending is not paused.",
        )
    if not has_ended:
        raise Amiss("SES is too busy, or today's quota is spent.", "Run this again in an hour.")


@contextmanager
def _streamed(
    visit: Visit, *, job: Envelope | None = None, letter: Letter | None = None
) -> Iterator[Callable[[], bool]]:
    """The stream takes a new message whatever its time, so the schedule cannot stand in for it."""
    table = visit.ctx.table
    message = Message(id=new_id(), job=job, letter=letter, not_before=visit.ctx.now() + _NEVER)

    def stored() -> Message:
        return store.find_message(table, message.id) or message

    table.commit(store.save_message(message))
    try:
        if not visit.sees(lambda: stored().attempts):
            raise Amiss("The table's stream did not wake the outbox.", READ_THE_LOG)
        yield lambda: stored().is_delivered
    finally:
        table.commit(store.remove_message(message.id))
