"""Secrets, and the site's address, from SSM Parameter Store."""

from functools import cached_property
from typing import Literal

from aws_lambda_powertools.utilities.parameters import SSMProvider

from chalicelib.gateways.aws import Aws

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

CACHE_SECONDS = 300


class Parameters:
    def __init__(self, aws: Aws, path: str) -> None:
        self._aws = aws
        self._path = path

    @cached_property
    def _provider(self) -> SSMProvider:
        return SSMProvider(boto3_client=self._aws.client("ssm"))

    def __getitem__(self, name: Name) -> str:
        return str(self._provider.get(f"{self._path}/{name}", max_age=CACHE_SECONDS, decrypt=True))
