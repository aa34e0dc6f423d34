"""What AWS allows this account, and whether trouble would be heard of."""

import time

from chalicelib.core.words import counted
from chalicelib.health.findings import Amiss, WorthKnowing
from infra.deploy.budget import BUDGET
from infra.deploy.stack import Stack
from infra.doctor.visit import Visit
from infra.operate.redrive import dead_letters_of

ENOUGH_CONCURRENCY = 100


def mail_quota(visit: Visit) -> str:
    account = visit.ctx.aws.client("sesv2").get_account()
    if not account["ProductionAccessEnabled"]:
        raise Amiss(
            "SES is in its sandbox, so mail reaches verified addresses only.",
            "In the Amazon SES console, choose Request production access. AWS takes about a day.",
        )
    sent, most = (int(account["SendQuota"][each]) for each in ("SentLast24Hours", "Max24HourSend"))
    if 0 <= most * 0.8 <= sent:
        raise Amiss(
            f"{sent:,} of today's {most:,} letters are spent.",
            "In the Service Quotas console, ask for a higher Amazon SES sending quota.",
        )
    return "SES may write to anyone."


def concurrency(visit: Visit) -> str:
    _stack(visit)
    limits = visit.ctx.aws.client("lambda").get_account_settings()["AccountLimit"]
    if (most := limits["ConcurrentExecutions"]) < ENOUGH_CONCURRENCY:
        raise Amiss(
            f"Lambda runs only {most} requests at once in this account, too few for a rush.",
            "In the Service Quotas console, ask for 1,000 AWS Lambda concurrent executions.",
        )
    return f"Lambda can run {most:,} requests at once."


def dead_letters(visit: Visit) -> str:
    found = visit.ctx.aws.client("sqs").get_queue_attributes(
        QueueUrl=dead_letters_of(visit.target), AttributeNames=["ApproximateNumberOfMessages"]
    )
    if waiting := int(found["Attributes"]["ApproximateNumberOfMessages"]):
        raise Amiss(
            f"{counted(waiting, 'job')} kept failing.",
            "Mend whatever else is wrong here, and then run clubknight redrive.",
        )
    return "No job has been given up."


def alarms(visit: Visit) -> str:
    topic, operator = _stack(visit).resource("Alerts"), visit.ctx.settings.operator
    listed = visit.ctx.aws.client("sns").list_subscriptions_by_topic(TopicArn=topic)
    ours = [each for each in listed["Subscriptions"] if each["Endpoint"] == operator]
    if not any(each["SubscriptionArn"].startswith("arn:") for each in ours):
        raise Amiss(
            "Alarms reach nobody.",
            f"Open the link in the email “Subscription Confirmation” that AWS sent to {operator}. "
            "It lasts two days. After that, open the Alerts topic in the Amazon SNS console, and "
            "create an Email subscription.",
        )
    return f"They go to {operator}."


def spending(visit: Visit) -> str:
    _stack(visit)
    if not (dollars := visit.target.vault.get(BUDGET)):
        cure = "Run: clubknight deploy --monthly-budget 10"
        raise WorthKnowing("Nothing warns you of a high AWS bill.", cure)
    return f"You get an email if AWS costs more than ${dollars} in a month."


def permissions(visit: Visit) -> str:
    """No emulator misses every permission that AWS would."""
    pages = visit.ctx.aws.client("logs").get_paginator("filter_log_events")
    refusals = pages.paginate(
        logGroupName=(group := _stack(visit).resource("Logs")),
        filterPattern="AccessDenied",
        startTime=int(time.time() - 24 * 3600) * 1000,
    )
    if any(refusals.search("events[]")):
        raise Amiss(
            "AWS refused a function something in the last day.",
            f"In CloudWatch, search the log group {group} for AccessDenied, and report that line.",
        )
    return "The last day's log shows no refusal."


def _stack(visit: Visit) -> Stack:
    if not visit.target.stack:
        raise WorthKnowing("Not checked: a sandbox has none.")
    return visit.target.stack
