"""Makes the deployed template's table, bucket and queues, so that the two cannot drift."""

import json
import secrets
from contextlib import suppress
from typing import Any

from chalicelib.gateways.aws import Aws
from infra.sandbox import rating_stand_ins
from infra.sandbox.stripe_stand_in import SECRET_KEY, WEBHOOK_SECRET
from infra.template import Json, load_template

NAME = "clubknight"
MAIL_FROM = "entries@clubknight.example"
OPERATOR = "director@example.com"
UPLOAD_EVENTS = f"{NAME}-upload-events"  # carries the bucket's events to the upload function


def provision(aws: Aws, *, site_url: str, stripe_url: str) -> dict[str, str]:
    """Creates whatever is missing, and returns the functions' environment."""
    resources = {
        name: each.get("Properties") for name, each in load_template()["Resources"].items()
    }
    create_table(aws)
    _bucket(aws, resources["RosterUpload"]["Events"]["Uploaded"]["Properties"])
    _sender(aws)
    ssm = aws.client("ssm")
    with suppress(ssm.exceptions.ParameterAlreadyExists):
        _parameter(ssm, "signing-key", secrets.token_hex(32), overwrite=False)
    _parameter(ssm, "origin-secret", secrets.token_hex(32))
    _parameter(ssm, "site-url", site_url)
    _parameter(ssm, "stripe-mode", "connect")
    _parameter(ssm, "stripe-secret-key", SECRET_KEY)
    _parameter(ssm, "stripe-webhook-secret", WEBHOOK_SECRET)
    _parameter(ssm, "uschess-api-key", rating_stand_ins.USCHESS_KEY)
    _parameter(ssm, "chesscom-client-secret", rating_stand_ins.CHESSCOM_SECRET)
    return {
        "CLUBKNIGHT_TABLE": NAME,
        "CLUBKNIGHT_BUCKET": NAME,
        "CLUBKNIGHT_QUEUE_URL": _work_queue(aws, resources),
        "CLUBKNIGHT_MAIL_FROM": MAIL_FROM,
        "CLUBKNIGHT_OPERATOR": OPERATOR,
        "CLUBKNIGHT_PARAMETER_PATH": f"/{NAME}",
        "CLUBKNIGHT_STRIPE_URL": stripe_url,
        "CLUBKNIGHT_GUESTS_PER_NETWORK": "0",
        **rating_stand_ins.environment(stripe_url),  # one server has all the stand-ins
    }


def create_table(aws: Aws) -> None:
    properties = load_template()["Resources"]["Table"]["Properties"]
    dynamodb = aws.client("dynamodb")
    expiry = properties.pop("TimeToLiveSpecification")
    del properties["PointInTimeRecoverySpecification"], properties["DeletionProtectionEnabled"]
    properties["StreamSpecification"]["StreamEnabled"] = True
    with suppress(dynamodb.exceptions.ResourceInUseException):
        dynamodb.create_table(TableName=NAME, **properties)
        dynamodb.update_time_to_live(TableName=NAME, TimeToLiveSpecification=expiry)


def _bucket(aws: Aws, trigger: Json) -> None:
    s3 = aws.client("s3")
    s3.create_bucket(Bucket=NAME)
    rules = trigger["Filter"]["S3Key"]["Rules"]
    s3.put_bucket_notification_configuration(
        Bucket=NAME,
        NotificationConfiguration={
            "QueueConfigurations": [
                {
                    "QueueArn": _queue(aws, UPLOAD_EVENTS, {})[1],
                    "Events": [trigger["Events"]],
                    "Filter": {"Key": {"FilterRules": rules}},
                }
            ]
        },
    )


def _work_queue(aws: Aws, resources: Json) -> str:
    _, dead_letters = _queue(aws, f"{NAME}-dead-letters", resources["DeadLetters"])
    resources["WorkQueue"]["RedrivePolicy"]["deadLetterTargetArn"] = dead_letters
    return _queue(aws, f"{NAME}-work", resources["WorkQueue"])[0]


def _queue(aws: Aws, name: str, properties: Json) -> tuple[str, str]:
    """Its address and its ARN."""
    sqs = aws.client("sqs")
    attributes = {name: json.dumps(value) for name, value in properties.items()}
    try:
        # The emulator files a queue under the port of the run that made it, so creating it again
        # on another port would put an empty one in its place.
        url = sqs.get_queue_url(QueueName=name)["QueueUrl"]
    except sqs.exceptions.QueueDoesNotExist:
        url = sqs.create_queue(QueueName=name, Attributes=attributes)["QueueUrl"]
    found = sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["QueueArn"])
    return url, found["Attributes"]["QueueArn"]


def _sender(aws: Aws) -> None:
    ses = aws.client("sesv2")
    with suppress(ses.exceptions.AlreadyExistsException):
        ses.create_email_identity(EmailIdentity=MAIL_FROM)


def _parameter(ssm: Any, name: str, value: str, *, overwrite: bool = True) -> None:
    ssm.put_parameter(Name=f"/{NAME}/{name}", Value=value, Type="SecureString", Overwrite=overwrite)
