"""The one DynamoDB table. Every read is consistent, except the due lists and `lagging`."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from datetime import datetime
from functools import partial
from typing import Any, Self, TypeVar

from botocore.exceptions import ClientError

from chalicelib.core.errors import Conflict
from chalicelib.core.models import Record, Slice
from chalicelib.gateways.actions import Action, Key, Put, Update
from chalicelib.gateways.aws import Aws, Throttled
from chalicelib.gateways.items import (
    Item,
    from_wire,
    key_item,
    sortable,
    stored_item,
    to_wire,
    transaction_item,
)
from chalicelib.gateways.memory import RecentReads, RunningTallies
from chalicelib.gateways.retries import retry

R = TypeVar("R", bound=Record)

MOST_ACTIONS = 100
PAGE_SIZE = 500
_PASSING = {"TransactionConflict", "ThrottlingError", "ProvisionedThroughputExceeded"}
_NOT_CLAIMED = {"ConditionalCheckFailedException", "TransactionConflictException"}


class Stale(Conflict):
    """A condition failed: what was read is no longer so."""

    def __init__(self) -> None:
        super().__init__("changed_meanwhile", "Someone else changed this just now. Try again.")


class Table:
    def __init__(self, aws: Aws, name: str, retry_seconds: float) -> None:
        self._aws = aws
        self._name = name
        self._retry = partial(retry, on=Throttled, seconds=retry_seconds)
        self._recent = RecentReads()
        self._tallies = RunningTallies()
        self._may_lag = False

    def lagging(self) -> Self:
        """Its `get` and `query` may miss what other processes wrote in the last few seconds."""
        table = copy(self)
        table._may_lag = True
        return table

    @property
    def _client(self) -> Any:
        return self._aws.client("dynamodb")

    def _call(self, operation: str, **request: object) -> Any:
        call = getattr(self._client, operation)
        return self._retry(partial(call, TableName=self._name, **request))

    def get(self, key: Key, model: type[R]) -> R | None:
        read = partial(self._call, "get_item", Key=key_item(key), ConsistentRead=True)
        reply = self._recent.recall(key.partition, key, read) if self._may_lag else read()
        return model.opened(from_wire(reply["Item"])) if "Item" in reply else None

    def get_many(self, keys: Iterable[Key], model: type[R]) -> list[R]:
        """The records that exist, in the order of their keys."""
        return [model.opened(item) for item in self.items_at(keys).values()]

    def items_at(self, keys: Iterable[Key]) -> dict[Key, Item]:
        """The same, for records of several kinds."""
        wanted = list(dict.fromkeys(keys))
        found: dict[Key, Item] = {}
        for start in range(0, len(wanted), 100):
            batch = {"Keys": [*map(key_item, wanted[start : start + 100])], "ConsistentRead": True}
            for reply in self._drain(self._client.batch_get_item, batch, "UnprocessedKeys"):
                for item in map(from_wire, reply["Responses"].get(self._name, [])):
                    found[Key(item["pk"], item["sk"])] = item
        return {key: found[key] for key in wanted if key in found}

    def query(self, partition: str, model: type[R], *, prefix: str = "") -> Iterator[R]:
        return map(model.opened, self.items(partition, prefix=prefix))

    def items(self, partition: str, *, prefix: str = "") -> Iterator[Item]:
        """For a partition that holds several kinds of record, told apart by their `sk`."""
        found = self._follow_pages(self._under(partition, prefix))
        if self._may_lag:
            return iter(self._recent.recall(partition, prefix, lambda: list(found)))
        return found

    def keys(self, partition: str) -> list[Key]:
        return [Key(partition, item["sk"]) for item in self.items(partition)]

    def page(
        self,
        partition: str,
        model: type[R],
        *,
        prefix: str = "",
        cursor: str | None = None,
        size: int = PAGE_SIZE,
    ) -> Slice[R]:
        request = self._under(partition, prefix) | {"Limit": size}
        if cursor:
            request["ExclusiveStartKey"] = key_item(Key(partition, prefix + cursor))
        reply = self._call("query", **request)
        last = from_wire(reply.get("LastEvaluatedKey", {})).get("sk")
        records = [model.opened(from_wire(item)) for item in reply["Items"]]
        return Slice(records, last and last.removeprefix(prefix))

    def due(self, list_name: str, by: datetime) -> Iterator[Key]:
        """Candidates only, oldest first: the index lags, so read each one before acting on it."""
        request = {
            "IndexName": "due",
            "KeyConditionExpression": "due_list = :list AND due_at <= :by",
            "ExpressionAttributeValues": to_wire({":list": list_name, ":by": sortable(by)}),
        }
        return (Key(item["pk"], item["sk"]) for item in self._follow_pages(request))

    def commit(self, *actions: Action) -> None:
        """All or nothing. Raises Stale when a condition fails."""
        if actions:
            items = [transaction_item(self._name, action) for action in actions]
            self._retry(partial(self._transact, items))
            self._recent.forget(action.key for action in actions)

    def claim(self, update: Update, model: type[R]) -> R | None:
        """Changes a record and reads it in one call. None if the condition fails, or if another
        write is under way."""
        try:
            request = transaction_item(self._name, update)["Update"]
            reply = self._client.update_item(**request, ReturnValues="ALL_NEW")
        except ClientError as error:
            if error.response["Error"]["Code"] in _NOT_CLAIMED:
                return None
            raise
        return model.opened(from_wire(reply["Attributes"]))

    def tally(self, key: Key, *, purge_at: datetime, batch: int = 1) -> int:
        """Adds one to a counter and returns it. Outside any transaction, so it never conflicts.

        Each process may keep less than a `batch` to itself.
        """
        return self._tallies.count(key, batch, partial(self._add_to_tally, key, purge_at))

    def _add_to_tally(self, key: Key, purge_at: datetime, more: int) -> int:
        reply = self._call(
            "update_item",
            Key=key_item(key),
            UpdateExpression="ADD tally :more SET #ttl = :ttl",
            ExpressionAttributeNames={"#ttl": "ttl"},
            ExpressionAttributeValues=to_wire({":more": more, ":ttl": int(purge_at.timestamp())}),
            ReturnValues="UPDATED_NEW",
        )
        return int(from_wire(reply["Attributes"])["tally"])

    def put_many(self, puts: Sequence[Put]) -> None:
        """Not atomic, and with no conditions: for records that nothing points to yet."""
        self.put_items(list(map(stored_item, puts)))
        self._recent.forget(put.key for put in puts)

    def put_items(self, items: Sequence[Item]) -> None:
        """The same, for items that are already in DynamoDB's format."""
        self._write_batches([{"PutRequest": {"Item": item}} for item in items])

    def delete_many(self, keys: Sequence[Key]) -> None:
        """Not atomic, and with no conditions."""
        self._write_batches([{"DeleteRequest": {"Key": key_item(key)}} for key in keys])
        self._recent.forget(keys)

    def _write_batches(self, requests: list[Item]) -> None:
        for start in range(0, len(requests), 25):
            batch = requests[start : start + 25]
            self._drain(self._client.batch_write_item, batch, "UnprocessedItems")

    def _transact(self, items: list[Item]) -> None:
        try:
            self._client.transact_write_items(TransactItems=items)
        except ClientError as error:
            reasons = {reason["Code"] for reason in error.response.get("CancellationReasons", [])}
            if "ConditionalCheckFailed" in reasons:
                raise Stale from None
            if reasons & _PASSING:
                raise Throttled("TransactionCanceledException") from None
            raise

    def _drain(self, call: Any, batch: object, leftover: str) -> list[Item]:
        """Sends a batch, and then whatever DynamoDB left unprocessed."""
        replies: list[Item] = []

        def send() -> None:
            pending = replies[-1][leftover] if replies else {self._name: batch}
            replies.append(call(RequestItems=pending))
            if replies[-1].get(leftover):
                raise Throttled(leftover)

        self._retry(send)
        return replies

    def _under(self, partition: str, prefix: str) -> Item:
        condition, values = "pk = :pk", {":pk": partition}
        if prefix:
            condition += " AND begins_with(sk, :prefix)"
            values[":prefix"] = prefix
        return {
            "KeyConditionExpression": condition,
            "ExpressionAttributeValues": to_wire(values),
            "ConsistentRead": True,
        }

    def _follow_pages(self, request: Item) -> Iterator[Item]:
        while True:
            page = self._call("query", **request)
            yield from map(from_wire, page["Items"])
            if "LastEvaluatedKey" not in page:
                return
            request = request | {"ExclusiveStartKey": page["LastEvaluatedKey"]}
