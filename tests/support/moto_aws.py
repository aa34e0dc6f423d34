"""moto in this process. It is right for one thread only; races/ uses ministack.

The shortcuts here leave moto's rules for the table as they are, and skip the work around them.
"""

import json
import os
from base64 import b64decode
from contextlib import contextmanager, suppress
from copy import deepcopy
from unittest import mock

from botocore import xform_name
from botocore.awsrequest import AWSResponse
from botocore.handlers import BUILTIN_HANDLERS
from moto.core import DEFAULT_ACCOUNT_ID
from moto.core.botocore_stubber import MockRawResponse, normalize_request
from moto.core.exceptions import ServiceException
from moto.dynamodb.models import DynamoDBBackend, Table
from moto.dynamodb.models.utilities import dynamo_json_dump
from moto.dynamodb.responses import DynamoHandler
from moto.server import ThreadedMotoServer
from werkzeug.exceptions import HTTPException

from infra.sandbox.environment import LOOPBACK

_EVERYDAY = {
    "get_item",
    "batch_get_item",
    "query",
    "put_item",
    "update_item",
    "transact_write_items",
}


@contextmanager
def moto_aws():
    """Yields its address."""
    os.environ["MOTO_SQS_ENFORCE_STRICT_QUEUE_PURGE_BEHAVIOUR"] = "false"  # we purge for each test
    server = ThreadedMotoServer(LOOPBACK, port=0, verbose=False)
    server.start()
    url = f"http://{LOOPBACK}:{server.get_host_and_port()[1]}"

    def answer_directly(request, **_):
        if not request.url.startswith(f"{url}/"):
            return None
        status, headers, body = _answer(request)
        return AWSResponse(request.url, status, headers, MockRawResponse(body))

    BUILTIN_HANDLERS.append(("before-send.dynamodb", answer_directly))
    try:
        with (
            mock.patch.object(Table, "__deepcopy__", lambda table, memo: table, create=True),
            mock.patch.object(DynamoDBBackend, "transact_write_items", _transact_in_place),
            mock.patch.object(Table, "query", _query_one_partition),
        ):
            yield url
    finally:
        server.stop()


def _answer(request):
    """A refusal has changed nothing, so it is repeated the long way, which words it properly."""
    operation = xform_name(request.headers["X-Amz-Target"].decode().partition(".")[2])
    if operation in _EVERYDAY:
        handler = DynamoHandler()
        handler.region, handler.current_account = "us-east-1", DEFAULT_ACCOUNT_ID
        handler.body = json.loads(request.body, object_hook=_with_bytes)
        with suppress(HTTPException, ServiceException):
            return 200, {}, dynamo_json_dump(getattr(handler, operation)().result)
    return DynamoHandler.dispatch(normalize_request(request))


def _with_bytes(value):
    return {"B": b64decode(value["B"])} if isinstance(value.get("B"), str) else value


def _query_one_partition(table, partition, *terms, query=Table.query, **options):
    """moto would sort the whole table first."""
    whole, index_name = table.items, terms[6]
    if not index_name:
        table.items = {partition: whole.get(partition, {})}
    try:
        return query(table, partition, *terms, **options)
    finally:
        table.items = whole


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
