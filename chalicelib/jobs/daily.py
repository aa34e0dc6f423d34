"""Runs the daily tasks. After a failure Lambda runs them all again, so each is safe to repeat."""

from chalicelib.core.telemetry import logger
from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Event, Functions
from chalicelib.jobs.handlers import DAILY

functions = Functions(__name__)


@functions.function("daily")
def handle(ctx: Context, event: Event) -> None:
    failures = []
    for task in DAILY:
        try:
            task(ctx)
        except Exception as failure:
            logger.exception("Task failed", task=task.__name__)
            failures.append(failure)
    if failures:
        raise ExceptionGroup("Daily tasks failed", failures)
