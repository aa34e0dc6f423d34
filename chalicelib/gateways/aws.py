"""boto3 clients, made on first use so that a function pays only for those it needs.

A failure that will pass is sorted here, for every service, and is Busy. Any other stays botocore's.
"""

import json
import threading
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import ConnectionError as NoConnection
from botocore.exceptions import HTTPClientError

from chalicelib.core.errors import Busy
from chalicelib.core.telemetry import logger

SERVICES = ("dynamodb", "s3", "sesv2", "sqs", "ssm")  # the package leaves out every other

# boto3 waits 60 s by default, twice as long as a request may live.
_CONFIG = Config(
    connect_timeout=2,
    read_timeout=8,
    retries={"mode": "standard", "total_max_attempts": 3},
    max_pool_connections=50,
    parameter_validation=False,  # a tenth of each call's CPU, and the service checks again
    user_agent="clubknight",  # botocore would compose its own twice for every call
)
# Left to itself, boto3 presigns for S3's global host, which redirects for most regions.
_S3_CONFIG = _CONFIG.merge(Config(signature_version="s3v4", s3={"addressing_style": "virtual"}))
_TABLE_READS = ("BatchGetItem", "GetItem", "Query")
_THROTTLED = {
    "LimitExceededException",
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
    "RequestThrottled",
    "SlowDown",
    "ThrottlingException",
    "TooManyRequestsException",
}


class AwsUnavailable(Busy):
    """boto3's own tries are spent. A write may have happened all the same."""

    def __init__(self, reason: str) -> None:
        super().__init__()
        self.reason = reason


class Throttled(AwsUnavailable):
    """AWS did nothing, so the same request may be sent again."""


class Aws:
    def __init__(self, session: boto3.Session | None = None) -> None:
        self._session = session or boto3.Session()
        self._clients: dict[str, Any] = {}
        self._lock = threading.Lock()  # clients are thread-safe, but making them is not

    def client(self, service: str) -> Any:
        with self._lock:
            if service not in self._clients:
                config = _S3_CONFIG if service == "s3" else _CONFIG
                client = self._session.client(service, config=config)  # type: ignore[call-overload]
                for read in _TABLE_READS:
                    client.meta.events.register(f"before-parse.dynamodb.{read}", _take_as_it_is)
                client.meta.events.register("after-call", _sort_reply)
                client.meta.events.register("after-call-error", _sort_silence)
                self._clients[service] = client
            return self._clients[service]


def _sort_reply(http_response: Any, parsed: dict[str, Any], event_name: str, **_: object) -> None:
    code = parsed.get("Error", {}).get("Code")
    is_throttled = code in _THROTTLED
    if is_throttled or http_response.status_code >= 500 or code == "TransactionInProgressException":
        logger.warning("AWS is busy", call=event_name.partition(".")[2], reason=code)
        raise (Throttled if is_throttled else AwsUnavailable)(str(code))


def _sort_silence(exception: Exception, event_name: str, **_: object) -> None:
    if isinstance(exception, NoConnection | HTTPClientError):
        reason = type(exception).__name__
        logger.warning("AWS did not answer", call=event_name.partition(".")[2], reason=reason)
        raise AwsUnavailable(reason) from None


def _take_as_it_is(
    response_dict: dict[str, Any], customized_response_dict: dict[str, Any], **_: object
) -> None:
    """botocore would spend most of a long read copying the JSON through its schema. That changes
    only binary attributes, and no record has one."""
    if response_dict["status_code"] == 200:
        customized_response_dict.update(json.loads(response_dict["body"]))
        response_dict["body"] = b"{}"
