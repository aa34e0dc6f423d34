"""What DynamoDB does and the emulators do not."""

from contextlib import contextmanager
from types import SimpleNamespace

from botocore.validate import validate_parameters

from chalicelib.gateways.aws import SERVICES

CONFLICT = {
    "Error": {"Code": "TransactionCanceledException"},
    "CancellationReasons": [{"Code": "None"}, {"Code": "TransactionConflict"}],
}


@contextmanager
def intercepting(ctx, service, operation, hook):
    """`hook` may return an error in AWS's shape, which the call then fails with."""

    def before(**call):
        error = hook(call)
        return error and (SimpleNamespace(status_code=400), {"ResponseMetadata": {}, **error})

    events, event = ctx.aws.client(service).meta.events, f"before-call.{service}.{operation}"
    events.register(event, before)
    try:
        yield
    finally:
        events.unregister(event, before)


def conflicts(ctx, when):
    """Cancels each transaction for which `when()` is true."""
    return intercepting(
        ctx, "dynamodb", "TransactWriteItems", lambda _: CONFLICT if when() else None
    )


@contextmanager
def validating_requests(ctx):
    """Against the services' published schemas, which the functions leave to AWS to save CPU."""

    def validate(params, model, **_):
        validate_parameters(params, model.input_shape)

    hooks = [ctx.aws.client(service).meta.events for service in SERVICES]
    for events in hooks:
        events.register("before-parameter-build", validate)
    try:
        yield
    finally:
        for events in hooks:
            events.unregister("before-parameter-build", validate)


@contextmanager
def recording_calls(ctx):
    calls = []
    with intercepting(ctx, "dynamodb", "*", calls.append):
        yield calls
