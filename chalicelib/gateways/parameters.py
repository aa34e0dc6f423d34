"""Secrets, and the site's address, from SSM Parameter Store."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Literal

from botocore.exceptions import ClientError

from chalicelib.core.errors import Busy
from chalicelib.gateways.aws import Aws, Throttled
from chalicelib.gateways.retries import retry

# The address is here because naming the distribution in a function's environment makes a cycle.
Name = Literal[
    "site-url",
    "origin-secret",
    "signing-key",
    "stripe-mode",
    "stripe-secret-key",
    "stripe-webhook-secret",
    "uschess-api-key",
    "chesscom-client-secret",
]

FOR_THE_SITE: tuple[Name, ...] = (
    "site-url",
    "origin-secret",
    "signing-key",
    "stripe-mode",
    "stripe-secret-key",
)

CACHE_SECONDS = 300
PATIENCE_SECONDS = 3


class Parameters:
    """An account gets 40 calls a second, and a rush starts more processes than that."""

    def __init__(self, aws: Aws, path: str) -> None:
        self._aws = aws
        self._path = path
        self._values: dict[str, str] = {}
        self._fresh_until: dict[str, float] = {}

    def __getitem__(self, name: Name) -> str:
        if name not in self._values:
            retry(partial(self._read, name), on=Throttled, seconds=PATIENCE_SECONDS)
        elif self._fresh_until[name] <= time.monotonic():
            self._keep(name, self._values[name])  # it stays in use if SSM is busy
            with suppress(Busy):
                self._read(name)
        return self._values[name]

    def read_ahead(self, names: Sequence[Name]) -> None:
        """At a cold start, one call in place of several. It is only a saving, so it may fail."""
        if not self._values:
            paths = [f"{self._path}/{name}" for name in names]
            with suppress(Busy, ClientError):
                reply = self._aws.client("ssm").get_parameters(Names=paths, WithDecryption=True)
                for found in reply["Parameters"]:
                    self._keep(found["Name"].rpartition("/")[2], found["Value"])

    def _read(self, name: Name) -> None:
        path = f"{self._path}/{name}"
        reply = self._aws.client("ssm").get_parameter(Name=path, WithDecryption=True)
        self._keep(name, reply["Parameter"]["Value"])

    def _keep(self, name: str, value: str) -> None:
        self._fresh_until[name] = time.monotonic() + CACHE_SECONDS
        self._values[name] = value
