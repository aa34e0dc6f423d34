"""Gives the dead letters another try."""

import json

from infra.operate.target import Target

HIDDEN_SECONDS = 60


def redrive(target: Target) -> int:
    """How many there were. One that fails again takes longer than this to come back."""
    aws, work = target.ctx.aws, target.ctx.settings.queue_url
    sqs, dead_letters, moved = aws.client("sqs"), dead_letters_of(target), 0
    asking = {"MaxNumberOfMessages": 10, "WaitTimeSeconds": 1, "VisibilityTimeout": HIDDEN_SECONDS}
    while messages := sqs.receive_message(QueueUrl=dead_letters, **asking).get("Messages"):
        for message in messages:
            body = message["Body"]
            # The bucket's event is no job. A sandbox keeps its failed uploads queued elsewhere.
            if target.stack and "Records" in json.loads(body):
                function = target.stack.resource("RosterUpload")
                aws.client("lambda").invoke(
                    FunctionName=function, InvocationType="Event", Payload=body
                )
            else:
                sqs.send_message(QueueUrl=work, MessageBody=body)
            sqs.delete_message(QueueUrl=dead_letters, ReceiptHandle=message["ReceiptHandle"])
        moved += len(messages)
    return moved


def dead_letters_of(target: Target) -> str:
    sqs = target.ctx.aws.client("sqs")
    found = sqs.get_queue_attributes(
        QueueUrl=target.ctx.settings.queue_url, AttributeNames=["RedrivePolicy"]
    )
    arn = json.loads(found["Attributes"]["RedrivePolicy"])["deadLetterTargetArn"]
    return str(sqs.get_queue_url(QueueName=arn.rpartition(":")[2])["QueueUrl"])
