"""The two ways out of the outbox: SES for mail and SQS for jobs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from email.utils import formataddr
from typing import Any

from botocore.exceptions import ClientError

from chalicelib.core.telemetry import without_secrets
from chalicelib.gateways.aws import Aws, AwsUnavailable

_FINAL = {"BadRequestException", "MessageRejected"}


class NotDelivered(Exception):
    """It may go through later. Its text is AWS's reason."""


class SendingBlocked(NotDelivered):
    """Nothing will go through until the operator has mended something."""


class NeverDeliverable(NotDelivered):
    """This message would be refused again."""


class Mailer:
    def __init__(self, aws: Aws, sender: str, configuration_set: str) -> None:
        self._aws = aws
        self._sender = formataddr(("Clubknight", sender))
        self._reporting = {"ConfigurationSetName": configuration_set} if configuration_set else {}

    def send(
        self,
        *,
        to: str,
        subject: str,
        text: str,
        html: str,
        reply_to: str | None = None,
        unsubscribe_url: str | None = None,
        attachments: Sequence[tuple[str, str, str]] = (),
    ) -> None:
        """An attachment is its name, its type and its text."""
        content: dict[str, Any] = {
            "Subject": _utf8(subject),
            "Body": {"Text": _utf8(text), "Html": _utf8(html)},
        }
        if unsubscribe_url:
            content["Headers"] = [
                {"Name": "List-Unsubscribe", "Value": f"<{unsubscribe_url}>"},
                {"Name": "List-Unsubscribe-Post", "Value": "List-Unsubscribe=One-Click"},
            ]
        if attachments:
            content["Attachments"] = [_attachment(*each) for each in attachments]
        with _delivering():
            self._aws.client("sesv2").send_email(
                FromEmailAddress=self._sender,
                Destination={"ToAddresses": [to]},
                ReplyToAddresses=[reply_to] if reply_to else [],
                Content={"Simple": content},
                **self._reporting,
            )


class Queue:
    def __init__(self, aws: Aws, url: str) -> None:
        self._aws = aws
        self._url = url

    def send(self, body: str) -> None:
        with _delivering():
            self._aws.client("sqs").send_message(QueueUrl=self._url, MessageBody=body)


def _attachment(name: str, content_type: str, text: str) -> dict[str, object]:
    return {
        "FileName": name,
        "ContentType": content_type,
        "ContentTransferEncoding": "BASE64",
        "RawContent": text.encode(),
    }


def _utf8(text: str) -> dict[str, str]:
    return {"Data": text, "Charset": "UTF-8"}


@contextmanager
def _delivering() -> Iterator[None]:
    try:
        yield
    except AwsUnavailable as error:
        raise NotDelivered(error.reason) from None
    except ClientError as error:
        code, said = error.response["Error"]["Code"], error.response["Error"].get("Message", "")
        kind = NeverDeliverable if code in _FINAL else SendingBlocked
        raise kind(f"{code}: {without_secrets(said)}") from None
