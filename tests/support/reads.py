"""What a piece of work asks of DynamoDB."""

import json
from contextlib import contextmanager
from typing import NamedTuple

from tests.support.faults import listening


class Call(NamedTuple):
    operation: str
    request: str
    bytes: int  # of the reply


@contextmanager
def table_calls(ctx):
    calls, asked = [], []

    def before(params, **_):
        asked.append(json.dumps(params, default=str))

    def after(model, http_response, **_):
        calls.append(Call(model.name, asked.pop(), len(http_response.content)))

    with (
        listening(ctx, "dynamodb", "before-parameter-build", before),
        listening(ctx, "dynamodb", "after-call", after),
    ):
        yield calls


def on_entries(calls):
    return [call for call in calls if "ENTRIES-OF#" in call.request]
