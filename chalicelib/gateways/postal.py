"""The two ways out of the outbox: SES for mail and SQS for jobs."""

from collections.abc import Iterator
from contextlib import contextmanager
from email.utils import formataddr

from botocore.exceptions import BotoCoreError, ClientError

from chalicelib.gateways.aws import Aws


class NotDelivered(Exception):
    """Carries AWS's error code alone, since SES's messages quote the address."""


class Mailer:
    def __init__(self, aws: Aws, sender: str) -> None:
        self._aws = aws
        self._sender = formataddr(("Clubknight", sender))

    def send(self, *, to: str, subject: str, text: str, html: str) -> None:
        body = {"Text": _utf8(text), "Html": _utf8(html)}
        with _delivering():
            self._aws.client("sesv2").send_email(
                FromEmailAddress=self._sender,
                Destination={"ToAddresses": [to]},
                Content={"Simple": {"Subject": _utf8(subject), "Body": body}},
            )


class Queue:
    def __init__(self, aws: Aws, url: str) -> None:
        self._aws = aws
        self._url = url

    def send(self, body: str) -> None:
        with _delivering():
            self._aws.client("sqs").send_message(QueueUrl=self._url, MessageBody=body)


def _utf8(text: str) -> dict[str, str]:
    return {"Data": text, "Charset": "UTF-8"}


@contextmanager
def _delivering() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        raise NotDelivered(error.response["Error"]["Code"]) from None
    except BotoCoreError as error:
        raise NotDelivered(type(error).__name__) from None
