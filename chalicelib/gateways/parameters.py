"""Secrets, and the site's address, from SSM Parameter Store."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Literal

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
        self.load([name])
        return self._values[name]

    def load(self, names: Sequence[Name]) -> None:
        """In one call. While SSM is busy, what was read before stays in use."""
        now = time.monotonic()
        if all(self._fresh_until.get(name, now) > now for name in names):
            return
        if all(name in self._values for name in names):
            with suppress(Busy):
                self._read(names)
        else:
            retry(partial(self._read, names), on=Throttled, seconds=PATIENCE_SECONDS)
        self._fresh_until |= {name: now + CACHE_SECONDS for name in names if name in self._values}

    def _read(self, names: Sequence[Name]) -> None:
        paths = [f"{self._path}/{name}" for name in names]
        reply = self._aws.client("ssm").get_parameters(Names=paths, WithDecryption=True)
        for found in reply["Parameters"]:
            self._values[found["Name"].rpartition("/")[2]] = found["Value"]
