"""The operator's AWS account."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import boto3
from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from infra.asking import ask
from infra.errors import CommandError

_SIGN_IN = "Run `aws configure` or `aws sso login`, or set AWS_PROFILE, and try again."
_BAD_CREDENTIALS = {
    "ExpiredToken",
    "ExpiredTokenException",
    "InvalidClientTokenId",
    "SignatureDoesNotMatch",
    "UnrecognizedClientException",
}


class Account:
    def __init__(self, region: str | None) -> None:
        region = region or boto3.Session().region_name
        self.region = region or ask("Which AWS region, such as us-east-1?", "--region")
        self.session = boto3.Session(region_name=self.region)
        self.id: str = self.client("sts").get_caller_identity()["Account"]

    def client(self, service: str) -> Any:
        return self.session.client(service)  # type: ignore[call-overload]


@contextmanager
def explaining_aws_errors() -> Iterator[None]:
    try:
        yield
    except NoCredentialsError:
        raise CommandError(f"Found no AWS credentials. {_SIGN_IN}") from None
    except BotoCoreError as error:
        raise CommandError(f"Could not use AWS: {error}") from None
    except ClientError as error:
        raise CommandError(_explained(error)) from None


def _explained(error: ClientError) -> str:
    code, message = error.response["Error"]["Code"], error.response["Error"].get("Message", "")
    if code in _BAD_CREDENTIALS:
        return f"AWS did not accept your credentials. {_SIGN_IN}"
    if code.startswith("AccessDenied"):
        return f"You may not call {error.operation_name}. Use an administrator's AWS credentials."
    return f"AWS refused {error.operation_name}: {message}"
