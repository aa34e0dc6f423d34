"""Logs and metrics. Neither may carry personal data: log ids, never names, addresses or URLs."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

logger = Logger(service="clubknight")


@contextmanager
def correlated(correlation_id: str) -> Iterator[None]:
    """Marks every log line, and every outbox message, that the enclosed work produces."""
    outer = current_correlation_id()
    logger.thread_safe_append_keys(correlation_id=correlation_id)
    try:
        yield
    finally:
        logger.thread_safe_append_keys(correlation_id=outer)


def current_correlation_id() -> str | None:
    found: str | None = logger.thread_safe_get_current_keys().get("correlation_id")
    return found


def count(metric: str, value: int = 1) -> None:
    # Named after the stack, so that one stack's trouble sets off no other's alarms.
    namespace = os.environ.get("POWERTOOLS_METRICS_NAMESPACE", "clubknight")
    metrics = EphemeralMetrics(namespace=namespace, service="clubknight")
    metrics.add_metric(metric, MetricUnit.Count, value)
    metrics.flush_metrics()


def report_delay(metric: str, delay: timedelta) -> None:
    """In whole minutes, for an alarm. A metric is paid for by the hour in which it is written."""
    if (minutes := delay // timedelta(minutes=1)) > 1:
        count(metric, minutes)


def without_secrets(said: str) -> str:
    """Another service's words, less the addresses and keys that it may quote."""
    return re.sub(r"\S+@\S+|\b[sr]k_(test|live)_[\w*]+", "…", said)
