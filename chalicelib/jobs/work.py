"""Runs the jobs that the outbox has forwarded. One that fails comes back, and then goes to the
dead-letter queue."""

from collections.abc import Callable
from typing import Any

from chalicelib.core.telemetry import correlated, logger
from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Event, Functions
from chalicelib.notifications.confirmation import confirm_registration
from chalicelib.notifications.money_trouble import tell_of_returned_payment, tell_of_unseen_hold
from chalicelib.outbox.models import Envelope, Job
from chalicelib.payments.models import SendRefund
from chalicelib.payments.refunds import send_refund
from chalicelib.registrations import jobs
from chalicelib.registrations.linking import link_players
from chalicelib.registrations.stray_money import seat_or_refund
from chalicelib.rosters.commit import import_rows
from chalicelib.rosters.models import ImportRows, ReviewAgain
from chalicelib.rosters.review import review_again

HANDLERS: dict[type[Job], list[Callable[[Context, Any], None]]] = {
    jobs.EntriesRegistered: [confirm_registration, link_players],
    jobs.MoneyWithoutHold: [seat_or_refund],
    jobs.PaymentReturned: [tell_of_returned_payment],
    jobs.HoldFreedUnseen: [tell_of_unseen_hold],
    SendRefund: [send_refund],
    ReviewAgain: [review_again],
    ImportRows: [import_rows],
}
_KINDS = {job.kind: job for job in HANDLERS}

functions = Functions(__name__)


@functions.function("work")
def handle(ctx: Context, event: Event) -> object:
    # Imported here because the site imports this module too, and its cold start would pay.
    from aws_lambda_powertools.utilities import batch

    processor = batch.BatchProcessor(batch.EventType.SQS, raise_on_entire_batch_failure=False)
    return batch.process_partial_response(event, lambda record: _run(ctx, record.body), processor)


def _run(ctx: Context, body: str) -> None:
    envelope = Envelope.model_validate_json(body)
    with correlated(envelope.correlation_id or envelope.kind):
        try:
            job = _KINDS[envelope.kind].model_validate(envelope.arguments)
            for handler in HANDLERS[type(job)]:
                handler(ctx, job)
        except Exception:
            logger.exception("Job failed", kind=envelope.kind)
            raise
        logger.info("Job done", kind=envelope.kind)
