"""What DynamoDB does and the emulators do not."""

from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from botocore.validate import validate_parameters

from chalicelib.gateways.aws import SERVICES

CONFLICT = {
    "Error": {"Code": "TransactionCanceledException"},
    "CancellationReasons": [{"Code": "None"}, {"Code": "TransactionConflict"}],
}


@contextmanager
def _listening(ctx, service, event, listener):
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

    return _listening(ctx, service, f"before-call.{service}.{operation}", before)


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

    with ExitStack() as stack:
        for service in SERVICES:
            stack.enter_context(_listening(ctx, service, "before-parameter-build", validate))
        yield


@contextmanager
def recording_calls(ctx):
    calls = []
    with intercepting(ctx, "dynamodb", "*", calls.append):
        yield calls
