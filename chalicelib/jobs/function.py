from collections.abc import Callable
from functools import wraps
from typing import Any

from chalice.app import Blueprint

from chalicelib.core.telemetry import correlated
from chalicelib.gateways.context import Context, default_context
from chalicelib.outbox.models import Job

Event = dict[str, Any]
Handlers = dict[type[Job], list[Callable[[Context, Any], None]]]
Task = Callable[[Context], None]


class Functions(Blueprint):
    def function(self, name: str) -> Callable[[Callable[[Context, Event], object]], Any]:
        """Declares a Lambda function whose handler takes a Context and the raw event."""

        def register(handle: Callable[[Context, Event], object]) -> Any:
            @wraps(handle)
            def invoke(event: Event, invocation: Any) -> object:
                with correlated(invocation.aws_request_id):
                    return handle(default_context(), event)

            return self.lambda_function(name=name)(invoke)

        return register
