"""Fires the functions as the template's events would: stream, queue, bucket and schedule."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from chalicelib.core.telemetry import logger
from chalicelib.gateways.aws import Aws
from infra.sandbox.lambda_host import invoke
from infra.sandbox.provision import NAME, UPLOAD_EVENTS
from infra.template import Json, load_template

POLL_SECONDS = 0.25  # as often as Lambda asks a stream
# Shorter than the queue's own, so that a job cut off by a restart comes back soon.
VISIBILITY_SECONDS = 30


class Triggers:
    """Each pump hands over what is waiting, and says whether there was anything."""

    def __init__(self, aws: Aws) -> None:
        self._sqs = aws.client("sqs")
        self._streams = aws.client("dynamodbstreams")
        table = aws.client("dynamodb").describe_table(TableName=NAME)["Table"]
        self._stream_arn = table["LatestStreamArn"]
        self._work_url = self._sqs.get_queue_url(QueueName=f"{NAME}-work")["QueueUrl"]
        self._uploads_url = self._sqs.get_queue_url(QueueName=UPLOAD_EVENTS)["QueueUrl"]
        resources = load_template()["Resources"]
        self._stream = resources["Outbox"]["Properties"]["Events"]["Posted"]["Properties"]
        self._changes = resources["Work"]["Properties"]["Events"]["Changed"]["Properties"]
        self._work = resources["Work"]["Properties"]["Events"]["Queued"]["Properties"]
        self._position: str | None = None

    def run_schedule(self) -> None:
        self.run_daily()
        self.run_minutely()

    def run_minutely(self) -> None:
        invoke("holds", {})
        invoke("outbox", {})

    def run_daily(self) -> None:
        invoke("daily", {})

    def pump_stream(self) -> bool:
        position, self._position = self._position or self._start_of_stream(), None
        reply = self._streams.get_records(ShardIterator=position)
        self._position = reply["NextShardIterator"]
        for function, event in (("work", self._changes), ("outbox", self._stream)):
            patterns = [json.loads(f["Pattern"]) for f in event["FilterCriteria"]["Filters"]]
            if records := [r for r in reply["Records"] if any(_matches(p, r) for p in patterns)]:
                invoke(function, {"Records": records})
        return bool(reply["Records"])

    def _start_of_stream(self) -> str:
        stream = self._streams.describe_stream(StreamArn=self._stream_arn)["StreamDescription"]
        start = self._streams.get_shard_iterator(
            StreamArn=self._stream_arn,
            ShardId=stream["Shards"][-1]["ShardId"],
            ShardIteratorType=self._stream["StartingPosition"],
        )
        return str(start["ShardIterator"])

    def pump_work(self, wait_seconds: int = 0) -> bool:
        messages = self._receive(self._work_url, self._work["BatchSize"], wait_seconds)
        if messages:
            records = [{"messageId": each["MessageId"], "body": each["Body"]} for each in messages]
            failures = invoke("work", {"Records": records})["batchItemFailures"]
            failed = {failure["itemIdentifier"] for failure in failures}
            for message in messages:
                if message["MessageId"] not in failed:
                    self._delete(self._work_url, message)
        return bool(messages)

    def pump_uploads(self, wait_seconds: int = 0) -> bool:
        messages = self._receive(self._uploads_url, 1, wait_seconds)
        for message in messages:
            invoke("roster-upload", json.loads(message["Body"]))
            self._delete(self._uploads_url, message)
        return bool(messages)

    def _receive(self, url: str, most: int, wait_seconds: int) -> list[Any]:
        reply = self._sqs.receive_message(
            QueueUrl=url,
            MaxNumberOfMessages=most,
            WaitTimeSeconds=wait_seconds,
            VisibilityTimeout=VISIBILITY_SECONDS,
        )
        return list(reply.get("Messages", []))

    def _delete(self, url: str, message: Json) -> None:
        self._sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])


def _matches(pattern: Any, value: Any) -> bool:
    """The part of Lambda's event filtering that the template uses."""
    if isinstance(pattern, list):
        return any(
            str(value).startswith(option["prefix"]) if isinstance(option, dict) else value == option
            for option in pattern
        )
    return all(name in value and _matches(inner, value[name]) for name, inner in pattern.items())


@contextmanager
def repeating(*tasks: tuple[Callable[[], object], float]) -> Iterator[None]:
    """Runs each task in its own thread, resting for its interval whenever it finds no work."""
    stop = threading.Event()

    def repeat(task: Callable[[], object], interval: float) -> None:
        while not stop.is_set():
            try:
                if not task():
                    stop.wait(interval)
            except Exception:
                logger.exception("Trigger failed")
                stop.wait(max(interval, 1))

    threads = [threading.Thread(target=repeat, args=task, daemon=True) for task in tasks]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(timeout=2)
