"""moto in this process. It is right for one thread only; races/ uses ministack.

The shortcuts here leave moto's rules for the table as they are, and skip the work around them.
"""

import json
import os
from contextlib import contextmanager, suppress
from copy import deepcopy
from unittest import mock

from botocore import xform_name
from botocore.awsrequest import AWSResponse
from botocore.handlers import BUILTIN_HANDLERS
from moto.core import DEFAULT_ACCOUNT_ID
from moto.core.botocore_stubber import MockRawResponse, normalize_request
from moto.core.exceptions import ServiceException
from moto.dynamodb.exceptions import ItemSizeTooLarge
from moto.dynamodb.models import DynamoDBBackend, Table
from moto.dynamodb.models.dynamo_type import DynamoType, Item, LimitedSizeDict
from moto.dynamodb.models.utilities import dynamo_json_dump
from moto.dynamodb.responses import DynamoHandler
from moto.dynamodbstreams.responses import DynamoDBStreamsHandler
from moto.server import ThreadedMotoServer
from moto.sqs.responses import SQSResponse
from werkzeug.exceptions import HTTPException

from infra.sandbox.environment import LOOPBACK

_LARGEST_ITEM = 400 * 1024
_HANDLERS = {
    "dynamodb": DynamoHandler,
    "dynamodb-streams": DynamoDBStreamsHandler,
    "sqs": SQSResponse,
}
_EVERYDAY = {
    "get_item",
    "batch_get_item",
    "query",
    "put_item",
    "update_item",
    "delete_item",
    "batch_write_item",
    "transact_write_items",
}


@contextmanager
def moto_aws():
    """Yields its address."""
    os.environ["MOTO_SQS_ENFORCE_STRICT_QUEUE_PURGE_BEHAVIOUR"] = "false"  # we purge for each test
    server = ThreadedMotoServer(LOOPBACK, port=0, verbose=False)
    server.start()
    url = f"http://{LOOPBACK}:{server.get_host_and_port()[1]}"

    def answer_unsigned(model, params, **_):
        return _everyday(model, params["body"]) if params["url"].startswith(f"{url}/") else None

    def answer_without_a_socket(request, event_name, **_):
        if not request.url.startswith(f"{url}/"):
            return None
        handler = _HANDLERS[event_name.split(".")[1]]
        status, headers, body = handler.dispatch(normalize_request(request))
        return AWSResponse(request.url, status, headers, MockRawResponse(body))

    BUILTIN_HANDLERS.append(("before-call.dynamodb", answer_unsigned))
    BUILTIN_HANDLERS.extend((f"before-send.{name}", answer_without_a_socket) for name in _HANDLERS)
    try:
        with (
            mock.patch.object(Table, "__deepcopy__", lambda table, memo: table, create=True),
            mock.patch.object(DynamoDBBackend, "transact_write_items", _transact_in_place),
            mock.patch.object(Table, "query", _query_one_partition),
            mock.patch.object(Item, "__init__", _measure_once),
        ):
            yield url
    finally:
        server.stop()


def _everyday(model, body):
    """A refusal has changed nothing, so it is repeated the long way, which words it properly."""
    if (operation := xform_name(model.name)) in _EVERYDAY:
        handler = DynamoHandler()
        handler.region, handler.current_account = "us-east-1", DEFAULT_ACCOUNT_ID
        handler.body = json.loads(body)
        with suppress(HTTPException, ServiceException):
            text = dynamo_json_dump(getattr(handler, operation)().result)
            reply = json.loads(text) | {"ResponseMetadata": {}}
            return AWSResponse("", 200, {}, MockRawResponse(text)), reply
    return None


def _measure_once(item, hash_key, range_key, attrs):
    """moto would measure the whole item again for each attribute."""
    item.hash_key, item.range_key, item.attrs = hash_key, range_key, LimitedSizeDict()
    item.attrs.update({name: DynamoType(value) for name, value in attrs.items()})
    if item.size() > _LARGEST_ITEM:
        raise ItemSizeTooLarge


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
    """Undoes a canceled transaction item by item.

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
