"""moto in this process. It is right for one thread only; races/ uses ministack."""

import os
from base64 import b64encode
from contextlib import contextmanager
from copy import deepcopy
from unittest import mock

from botocore.awsrequest import AWSResponse
from botocore.handlers import BUILTIN_HANDLERS
from moto.core.botocore_stubber import MockRawResponse, normalize_request
from moto.core.serialize import BaseJSONSerializer
from moto.dynamodb.models import DynamoDBBackend, Table
from moto.dynamodb.models.dynamo_type import DynamoType
from moto.dynamodb.responses import DynamoHandler
from moto.server import ThreadedMotoServer

from infra.sandbox.environment import LOOPBACK


@contextmanager
def moto_aws():
    """Yields its address. Calls to the table skip the socket, which halves the suite's time."""
    os.environ["MOTO_SQS_ENFORCE_STRICT_QUEUE_PURGE_BEHAVIOUR"] = "false"  # we purge for each test
    server = ThreadedMotoServer(LOOPBACK, port=0, verbose=False)
    server.start()
    url = f"http://{LOOPBACK}:{server.get_host_and_port()[1]}"

    def answer_directly(request, **_):
        if not request.url.startswith(f"{url}/"):
            return None
        status, headers, body = DynamoHandler.dispatch(normalize_request(request))
        return AWSResponse(request.url, status, headers, MockRawResponse(body))

    BUILTIN_HANDLERS.append(("before-send.dynamodb", answer_directly))
    try:
        with (
            mock.patch.object(Table, "__deepcopy__", lambda table, memo: table, create=True),
            mock.patch.object(DynamoDBBackend, "transact_write_items", _transact_in_place),
            mock.patch.object(BaseJSONSerializer, "_serialize_type_structure", _serialize),
        ):
            yield url
    finally:
        server.stop()


def _serialize(self, into, value, shape, key, usual=BaseJSONSerializer._serialize_type_structure):
    """moto would search each attribute for all ten types, which is half of what a read costs."""
    if shape.name == "AttributeValue":
        into[key] = _as_json(value)
    else:
        usual(self, into, value, shape, key)


def _as_json(attribute):
    match attribute.to_json() if isinstance(attribute, DynamoType) else attribute:
        case {"M": members}:
            return {"M": {name: _as_json(inner) for name, inner in members.items()}}
        case {"L": members}:
            return {"L": [_as_json(inner) for inner in members]}
        case {"B": bytes(data)}:
            return {"B": b64encode(data).decode()}
        case plain:
            return plain


def _transact_in_place(backend, actions, transact=DynamoDBBackend.transact_write_items):
    """Undoes a cancelled transaction item by item.

    moto would copy the whole table first, which is slow, and go back to the copy, which cuts
    readers off from the stream.
    """
    writes = [write for action in actions for write in action.values()]
    table = backend.get_table(writes[0]["TableName"])
    keys = [backend.get_keys_value(table, write.get("Key") or write["Item"]) for write in writes]
    before = [deepcopy(table.get_item(*key)) for key in keys]
    streamed = table.stream_shard.items if table.stream_shard else []
    length = len(streamed)
    try:
        transact(backend, actions)
    except Exception:
        for (partition, sort), item in zip(keys, before, strict=True):
            table.items[partition].pop(sort, None)
            if item:
                table.items[partition][sort] = item
        del streamed[length:]
        raise
