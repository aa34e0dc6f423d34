"""What DynamoDB does and the emulators do not."""

from contextlib import ExitStack, contextmanager
from itertools import count
from types import SimpleNamespace

from botocore.validate import validate_parameters

from chalicelib.gateways.aws import SERVICES
from tests.support.transaction_rules import broken_rules

CONFLICT = {
    "Error": {"Code": "TransactionCanceledException"},
    "CancellationReasons": [{"Code": "None"}, {"Code": "TransactionConflict"}],
}


@contextmanager
def listening(ctx, service, event, listener):
    events = ctx.aws.client(service).meta.events
    events.register(event, listener)
    try:
        yield
    finally:
        events.unregister(event, listener)


def intercepting(ctx, service, operation, hook):
    """`hook` may return an error in AWS's shape, which the call then fails with."""

    def before(**call):
        error = hook(call)
        return error and (SimpleNamespace(status_code=400), {"ResponseMetadata": {}, **error})

    return listening(ctx, service, f"before-call.{service}.{operation}", before)


def failing(ctx, service, operation, code, times=None):
    """Each call, or the first few, is refused with this code."""
    calls = count()

    def refuse(_):
        return {"Error": {"Code": code}} if times is None or next(calls) < times else None

    return intercepting(ctx, service, operation, refuse)


def conflicts(ctx, when):
    """Cancels each transaction for which `when()` is true."""
    return intercepting(
        ctx, "dynamodb", "TransactWriteItems", lambda _: CONFLICT if when() else None
    )


@contextmanager
def validating_requests(ctx):
    """Against the services' published schemas, which the functions leave to AWS to save CPU.

    A transaction that breaks DynamoDB's rules fails the test at its end, since a job would hide it.
    """
    broken = []

    def validate(params, model, **_):
        validate_parameters(params, model.input_shape)
        if model.name == "TransactWriteItems":
            broken.extend(broken_rules(params["TransactItems"]))

    with ExitStack() as stack:
        for service in SERVICES:
            stack.enter_context(listening(ctx, service, "before-parameter-build", validate))
        yield
    assert not broken, broken


@contextmanager
def recording_calls(ctx):
    calls = []
    with intercepting(ctx, "dynamodb", "*", calls.append):
        yield calls
