"""The writes that stores return and a use case commits together.

Conditions are built from `Attr`, which cannot express the arithmetic that DynamoDB refuses.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from boto3.dynamodb.conditions import Attr as Attr
from boto3.dynamodb.conditions import ConditionBase as ConditionBase

from chalicelib.core.models import Record

ABSENT = Attr("pk").not_exists()
PRESENT = Attr("pk").exists()


class Key(NamedTuple):
    partition: str
    sort: str


class Due(NamedTuple):
    """Puts an item on a list that a scheduled function works through."""

    list_name: str
    at: datetime


@dataclass(frozen=True)
class Put:
    key: Key
    record: Record
    when: ConditionBase | None = None
    purge_at: datetime | None = None  # DynamoDB may take days longer, so nothing rests on it
    due: Due | None = None


@dataclass(frozen=True)
class Update:
    key: Key
    add: Mapping[str, int] = field(default_factory=dict)
    assign: Mapping[str, object] = field(default_factory=dict)  # None removes the attribute
    when: ConditionBase = field(default_factory=lambda: PRESENT)


@dataclass(frozen=True)
class Delete:
    key: Key
    when: ConditionBase | None = None


@dataclass(frozen=True)
class Check:
    key: Key
    when: ConditionBase


Action = Put | Update | Delete | Check


def save(
    key: Key, record: Record, *, purge_at: datetime | None = None, due: Due | None = None
) -> Put:
    """Creates a new record, or replaces the version that it was revised from."""
    when = ABSENT if record.version == 1 else Attr("version").eq(record.version - 1)
    return Put(key, record, when, purge_at, due)


def remove(key: Key, record: Record) -> Delete:
    return Delete(key, Attr("version").eq(record.version))


def unchanged(key: Key, record: Record) -> Check:
    return Check(key, Attr("version").eq(record.version))
