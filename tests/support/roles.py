"""Holds each function to its IAM policy in every test, since a deployed stack meets only a few."""

import json
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from unittest import mock

from chalicelib.gateways.parameters import Parameters
from tests.support.functions import around_functions

POLICIES = Path(__file__).parents[2] / ".chalice"

_running = ContextVar("function", default=None)
_IN_A_TRANSACTION = {"Put": "PutItem", "Update": "UpdateItem", "Delete": "DeleteItem"}
_IN_A_TRANSACTION |= {"ConditionCheck": "ConditionCheckItem"}
# What a resource's name must have in it.
_RESOURCES = {"dynamodb": '"Table"', "s3": "/uploads/*", "sqs": '"WorkQueue"', "sesv2": "*"}


@cache
def is_allowed(function, action, resource):
    statements = json.loads((POLICIES / f"policy-{function}.json").read_text())["Statement"]
    return any(action in s["Action"] and resource in json.dumps(s["Resource"]) for s in statements)


def _actions(service, operation, params):
    if operation == "TransactWriteItems":
        verbs = {verb for action in params["TransactItems"] for verb in action}
        return [f"dynamodb:{_IN_A_TRANSACTION[verb]}" for verb in verbs]
    if operation == "SendEmail" and "Attachments" in params["Content"]["Simple"]:
        return ["ses:SendEmail", "ses:SendRawEmail"]
    if operation == "CreateBucket":  # what botocore signs a presigned form as
        return ["s3:PutObject"]
    return [f"{service.removesuffix('v2')}:{operation}"]


def _need(action, resource, missing):
    if (function := _running.get()) and not is_allowed(function, action, resource):
        missing.add(f".chalice/policy-{function}.json lacks {action} on {resource}")


def _as(function, run):
    outer = _running.set(function)
    try:
        return run()
    finally:
        _running.reset(outer)


class Roles:
    def __init__(self, ctx):
        self._missing = set()
        for service in _RESOURCES:
            ctx.aws.client(service).meta.events.register("provide-client-params", self._note_call)

    def _note_call(self, params, model, **_):
        service = model.service_model.service_name
        resource = "/index/due" if "IndexName" in params else _RESOURCES[service]
        if service == "s3" and params.get("Key", "").startswith("downloads/"):
            resource = "/downloads/*"
        for action in _actions(service, model.name, params):
            _need(action, resource, self._missing)

    @contextmanager
    def enforced(self):
        """Fails at its end, since the app would turn a refusal into a 500 or a retry."""
        read = Parameters.__getitem__

        def noting(parameters, name):  # here, because the cache hides most reads from boto3
            _need("ssm:GetParameter", f'/{name}"', self._missing)
            return read(parameters, name)

        self._missing.clear()
        with around_functions(_as), mock.patch.object(Parameters, "__getitem__", noting):
            yield
        assert not self._missing, sorted(self._missing)
