"""Runs the jobs that the outbox has forwarded. One that fails comes back, and then goes to the
dead-letter queue. The table's stream also tells it of the changes that the hall follows."""

from chalicelib.core.telemetry import correlated, logger
from chalicelib.gateways.context import Context
from chalicelib.hall.catch_up import follow_changes
from chalicelib.jobs.function import Event, Functions
from chalicelib.jobs.handlers import HANDLERS
from chalicelib.outbox.models import Envelope, Job

_KINDS = {job.kind: job for job in HANDLERS}

functions = Functions(__name__)


@functions.function("work")
def handle(ctx: Context, event: Event) -> object:
    if changes := [record["dynamodb"] for record in event["Records"] if "dynamodb" in record]:
        follow_changes(ctx, (change["Keys"]["pk"]["S"] for change in changes))
        return None
    # Imported here because the site imports this module too, and its cold start would pay.
    from aws_lambda_powertools.utilities import batch

    processor = batch.BatchProcessor(batch.EventType.SQS, raise_on_entire_batch_failure=False)
    return batch.process_partial_response(event, lambda record: _run(ctx, record.body), processor)


def _run(ctx: Context, body: str) -> None:
    envelope = Envelope.model_validate_json(body)
    with correlated(envelope.correlation_id or envelope.kind):
        try:
            _give_to_each_handler(ctx, _KINDS[envelope.kind].opened(envelope.arguments))
        except Exception:
            logger.exception("Job failed", kind=envelope.kind)
            raise
        logger.info("Job done", kind=envelope.kind)


def _give_to_each_handler(ctx: Context, job: Job) -> None:
    """They belong to different packages, so one that fails does not hold up the others."""
    failures = []
    for handler in HANDLERS[type(job)]:
        try:
            handler(ctx, job)
        except Exception as failure:
            failures.append(failure)
    if failures:
        raise ExceptionGroup(job.kind, failures)
