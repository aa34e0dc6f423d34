"""Records and actions in DynamoDB's wire format."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from boto3.dynamodb.conditions import ConditionExpressionBuilder
from boto3.dynamodb.types import TypeDeserializer, TypeSerializer

from chalicelib.gateways.actions import Action, Check, Delete, Key, Put, Update

Item = dict[str, Any]

_serialize = TypeSerializer().serialize
_deserialize = TypeDeserializer().deserialize


def to_wire(values: Mapping[str, Any]) -> Item:
    return {name: _serialize(value) for name, value in values.items()}


def from_wire(item: Mapping[str, Any]) -> Item:
    return {name: _deserialize(value) for name, value in item.items()}


def key_item(key: Key) -> Item:
    return to_wire({"pk": key.partition, "sk": key.sort})


def sortable(instant: datetime) -> str:
    return instant.astimezone(UTC).isoformat(timespec="microseconds")


def stored_item(put: Put) -> Item:
    values = put.record.model_dump(mode="json", exclude_none=True)
    if put.purge_at:
        values["ttl"] = int(put.purge_at.timestamp())
    if put.due:
        values |= {"due_list": put.due.list_name, "due_at": sortable(put.due.at)}
    return to_wire(values) | key_item(put.key)


def transaction_item(table_name: str, action: Action) -> Item:
    request: Item = {"TableName": table_name}
    names: dict[str, str] = {}
    values: Item = {}
    if action.when is not None:
        condition = ConditionExpressionBuilder().build_expression(action.when)
        request["ConditionExpression"] = condition.condition_expression
        names |= condition.attribute_name_placeholders
        values |= condition.attribute_value_placeholders
    if isinstance(action, Put):
        request["Item"] = stored_item(action)
    else:
        request["Key"] = key_item(action.key)
    if isinstance(action, Update):
        request["UpdateExpression"] = _update_expression(action, names, values)
    if names:
        request["ExpressionAttributeNames"] = names
    if values:
        request["ExpressionAttributeValues"] = to_wire(values)
    verbs = {Put: "Put", Update: "Update", Delete: "Delete", Check: "ConditionCheck"}
    return {verbs[type(action)]: request}


def _update_expression(update: Update, names: dict[str, str], values: Item) -> str:
    clauses: dict[str, list[str]] = {}
    for number, (name, value) in enumerate([*update.add.items(), *update.assign.items()]):
        names[f"#u{number}"] = name
        if value is None:
            clauses.setdefault("REMOVE", []).append(f"#u{number}")
            continue
        values[f":u{number}"] = value
        verb, joint = ("ADD", " ") if name in update.add else ("SET", " = ")
        clauses.setdefault(verb, []).append(f"#u{number}{joint}:u{number}")
    return " ".join(f"{verb} {', '.join(parts)}" for verb, parts in clauses.items())
