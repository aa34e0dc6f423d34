"""What AWS would charge: calls counted here, at us-east-1's list prices, with no free tier."""

import io
from collections import Counter
from contextlib import contextmanager, redirect_stdout
from math import ceil

from chalicelib.core.telemetry import logger
from infra.template import load_template
from tests.support.bench import FUTURE, bench_world, metering, say
from tests.support.crowd import fill
from tests.support.entering import through_the_pages

DOLLARS = {
    "DynamoDB write units": 0.625e-6,
    "DynamoDB read units": 0.125e-6,
    "Lambda runs": 0.20e-6,
    "Lambda GB-seconds": 0.0000167,
    "API Gateway requests": 3.50e-6,
    "CloudFront requests": 1e-6,
    "CloudFront GB": 0.085,
    "SES messages": 0.16e-3,
    "SQS requests": 0.40e-6,
    "Log GB": 0.50,
    "Alarms": 0.10,
}
# What cannot be counted here, taken on the high side.
AWS_CALL_SECONDS, STRIPE_CALL_SECONDS = 0.025, 0.6
ASSETS, BYTES_A_GUEST = 3, 50_000
LAMBDAS_OWN_LOG_BYTES = 400
LONG_POLLS_A_MINUTE = 15  # Lambda keeps five open on a queue, for 20 s each
VCPU_GB = 1769 / 1024  # Lambda gives CPU in proportion to memory

ENTRIES = 10


def size_of(value):
    """Of an item or an attribute, in DynamoDB's reckoning or a little over."""
    if isinstance(value, dict):
        return sum(len(name) + size_of(inner) for name, inner in value.items())
    return sum(map(size_of, value)) if isinstance(value, list) else len(str(value).encode())


def write_units(operation, sent):
    if operation == "TransactWriteItems":
        items = [
            each.get("Item", {}) for action in sent["TransactItems"] for each in action.values()
        ]
        # Transactions cost double, and any write may move an item in the index.
        return sum(2 * max(ceil(size_of(item) / 1024), 1) + 1 for item in items)
    if operation == "BatchWriteItem":
        return sum(ceil(size_of(w) / 1024) for each in sent["RequestItems"].values() for w in each)
    return operation == "UpdateItem"


def read_units(operation, sent, reply):
    if operation == "BatchGetItem":
        asked = sum(len(each["Keys"]) for each in sent["RequestItems"].values())
        return asked + size_of(reply["Responses"]) // 4096
    found = reply.get("Items") or reply.get("Item", {})
    return max(ceil(size_of(found) / 4096), 1) if operation in ("GetItem", "Query") else 0


@contextmanager
def counting(world):
    used, log = Counter(), io.StringIO()

    def before(params, context, **_):
        context["sent"] = params

    def after(model, parsed, context, **_):
        used["Lambda GB-seconds"] += AWS_CALL_SECONDS  # no function has more than 1 GB
        used["DynamoDB write units"] += write_units(model.name, context["sent"])
        used["DynamoDB read units"] += read_units(model.name, context["sent"], parsed)
        used["SES messages"] += model.name == "SendEmail"
        used["SQS requests"] += 3 * (model.name == "SendMessage")  # sent, received and deleted

    def on_stripe_call(method, path):
        used["Lambda GB-seconds"] += STRIPE_CALL_SECONDS

    clients = [world.ctx.aws.client(name).meta.events for name in ("dynamodb", "sesv2", "sqs")]
    for events in clients:
        events.register("provide-client-params", before)
        events.register("after-call", after)
    logger.registered_handler.setStream(log)
    with metering() as runs, world.before_stripe_calls(on_stripe_call), redirect_stdout(log):
        yield used
    for events in clients:
        events.unregister("provide-client-params", before)
        events.unregister("after-call", after)
    used["Lambda runs"] = len(runs)
    used["Lambda GB-seconds"] += VCPU_GB * sum(run.cpu for run in runs)
    used["API Gateway requests"] = sum(run.function == "api" for run in runs)
    used["Log GB"] = (len(log.getvalue()) + LAMBDAS_OWN_LOG_BYTES * len(runs)) / 1e9


def pay_for_an_entry(world, event):
    checkout = through_the_pages(event, "Pay").reply.location
    session = world.pay({"checkout_url": checkout})
    assert "registered" in world.guest().open(session["success_url"]).text
    world.run_background()


def bill(heading, used):
    say(f"{heading}: ${sum(DOLLARS[what] * amount for what, amount in used.items()):.2f}")
    for what, price in DOLLARS.items():
        if used[what]:
            say(f"  {what:<22}{used[what]:>12,.2f}  ${price * used[what]:.3f}")


def times(used, factor):
    return Counter({what: amount * factor for what, amount in used.items()})


def main():
    with bench_world() as world, world.set_to(guests_per_network=300):
        event = world.club().tournament(starts_on=FUTURE, capacity=2000, fee="25.00")
        fill(event, 500)  # the public page as it is halfway to 1,000
        pay_for_an_entry(world, event)
        with counting(world) as used:
            for _ in range(ENTRIES):
                pay_for_an_entry(world, event)
        used["CloudFront requests"] = used["API Gateway requests"] + ASSETS * ENTRIES
        used["CloudFront GB"] = BYTES_A_GUEST * ENTRIES / 1e9
        bill("1,000 paid entries", times(used, 1000 / ENTRIES))

        with counting(world) as used:
            world.triggers.run_minutely()
        used["SQS requests"] = LONG_POLLS_A_MINUTE
        idle = times(used, 30 * 24 * 60)
        kinds = [each.get("Type") for each in load_template()["Resources"].values()]
        idle["Alarms"] = kinds.count("AWS::CloudWatch::Alarm")
        bill("An idle month", idle)


if __name__ == "__main__":
    main()
