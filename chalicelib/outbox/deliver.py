"""Taking messages out of the outbox: letters to SES, jobs to the queue."""

from contextlib import suppress
from datetime import timedelta
from itertools import chain

from chalicelib.core.fields import tidy_line
from chalicelib.core.telemetry import correlated, count, logger, report_delay
from chalicelib.gateways.context import Context
from chalicelib.gateways.postal import NeverDeliverable, NotDelivered, SendingBlocked
from chalicelib.gateways.table import Stale
from chalicelib.outbox import store
from chalicelib.outbox.layout import lay_out
from chalicelib.outbox.models import DeliveryTrouble, Lane, Letter, Message
from chalicelib.outbox.stopped_addresses import stopped_among

FIRST_LEASE = timedelta(minutes=1)  # longer than boto3 can spend on one send
LONGEST_LEASE = timedelta(hours=4)
TIME_FOR_BULK = timedelta(seconds=40)  # of each minute
LETTERS_TRIED_FOR = timedelta(days=3)
JOBS_TRIED_FOR = timedelta(days=14)


def deliver_new(ctx: Context, message_id: str) -> None:
    if message := store.lease_if_new(ctx.table, message_id, ctx.now(), ctx.now() + FIRST_LEASE):
        _attempt(ctx, message)
        if message.lane is Lane.ROUNDS:
            # The stream keeps its order, so what was posted since is behind the whole round.
            _deliver_urgent(ctx)


def deliver_due(ctx: Context) -> None:
    """Picks up what the stream missed and what has failed before, then bulk mail, then news."""
    until = ctx.now() + TIME_FOR_BULK
    _deliver_urgent(ctx)
    for message_id in store.due_message_ids(ctx.table, ctx.now(), Lane.ROUNDS):
        if message := _lease_if_due(ctx, message_id):
            _attempt(ctx, message)
            _deliver_urgent(ctx)
    lanes = (store.due_message_ids(ctx.table, ctx.now(), each) for each in (Lane.BULK, Lane.NEWS))
    for message_id in chain.from_iterable(lanes):
        if ctx.now() > until:
            return
        # A refusal is most likely SES's rate, and what is left of that is for urgent mail.
        if (message := _lease_if_due(ctx, message_id)) and not _attempt(ctx, message):
            return


def _deliver_urgent(ctx: Context) -> None:
    for message_id in store.due_message_ids(ctx.table, ctx.now()):
        if message := _lease_if_due(ctx, message_id):
            _attempt(ctx, message)


def _lease_if_due(ctx: Context, message_id: str) -> Message | None:
    """SES has no idempotency key, so the lease keeps other senders off. It is also the back-off."""
    message = store.find_message(ctx.table, message_id)
    if not message or message.is_delivered or message.not_before > ctx.now():
        return None
    lease = min(FIRST_LEASE * 2 ** min(message.attempts, 10), LONGEST_LEASE)
    since = message.first_due_at or message.not_before
    if message.lane is not Lane.NEWS:  # which is meant to wait
        report_delay("OldestUnsentMinutes", ctx.now() - since)
    leased = message.revised(
        attempts=message.attempts + 1, not_before=ctx.now() + lease, first_due_at=since
    )
    try:
        ctx.table.commit(store.save_message(leased))
    except Stale:
        return None
    return leased


def _attempt(ctx: Context, message: Message) -> bool:
    """False if it must be tried again."""
    with correlated(message.correlation_id or message.id), suppress(Stale):
        try:
            _check_worth_sending(ctx, message)
            _send(ctx, message)
        except NotDelivered as error:
            _report(ctx, message, error)
            if not isinstance(error, NeverDeliverable):
                return False
        ctx.table.commit(store.save_message(message.revised(letter=None, job=None)))
    return True


def _check_worth_sending(ctx: Context, message: Message) -> None:
    letter, now = message.letter, ctx.now()
    if letter and letter.useless_after and now > letter.useless_after:
        raise NeverDeliverable("Its link expired before it could be sent")
    tried_for = LETTERS_TRIED_FOR if letter else JOBS_TRIED_FOR
    if now > (message.first_due_at or now) + tried_for:
        raise NeverDeliverable(f"Given up after {tried_for.days} days of trying")


def _report(ctx: Context, message: Message, error: NotDelivered) -> None:
    count("DeliveryFailed")
    if isinstance(error, NeverDeliverable | SendingBlocked):
        logger.error("Not delivered", reason=str(error), attempts=message.attempts)
        ctx.table.commit(store.save_trouble(DeliveryTrouble(reason=str(error), at=ctx.now())))
    else:
        logger.warning("Not delivered", reason=str(error), attempts=message.attempts)


def _send(ctx: Context, message: Message) -> None:
    if job := message.job:
        ctx.queue.send(job.model_dump_json())
    if letter := message.letter:
        if stopped_among(ctx, [letter.to]):
            logger.info("Not sent, since the address bounced or complained")
        elif letter.news and not store.still_holds(ctx.table, letter.news, letter.to):
            logger.info("Not sent, since the address has unsubscribed or been erased")
        else:
            _mail(ctx, letter)


def _mail(ctx: Context, letter: Letter) -> None:
    text, html = lay_out(letter)
    ctx.mailer.send(
        to=letter.to,
        subject=tidy_line(letter.subject),
        text=text,
        html=html,
        reply_to=letter.reply_to,
        unsubscribe_url=letter.unsubscribe_url,
        attachments=[(each.name, each.type, each.text) for each in letter.attachments],
    )
    count("MailSent")
