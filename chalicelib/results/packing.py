"""Stores a record of any size as compressed JSON, cut into items of a bounded size.

An item for each player would not do: a round's results change every player's line at once, and a
transaction takes 100 items. The parts of the largest section fit in one.
"""

import base64
import zlib
from collections.abc import Iterable
from datetime import datetime
from typing import TypeVar

from pydantic_core import from_json

from chalicelib.core.errors import Conflict
from chalicelib.core.models import Record
from chalicelib.gateways.actions import Action, Delete, Key, Put, save
from chalicelib.gateways.table import Stale

P = TypeVar("P", bound="Packed")

_PART_SIZE = 300_000  # an item can be 400 KB
_MOST_PARTS = 12  # and a transaction 4 MB


class Packed(Record):
    """A record that grows with the roster, and so is stored in parts of a bounded size."""

    version: int = 0
    parts: int = 0


class Part(Record):
    format: int = 2
    count: int
    text: str
    holds_format: int = 1  # that of the record which the text is part of


def _key(key: Key, number: int) -> Key:
    return Key(key.partition, f"{key.sort}#{number:02}")


def first_part(key: Key) -> Key:
    """It has the record's version."""
    return _key(key, 0)


def pack(key: Key, record: Packed, *, purge_at: datetime | None = None) -> list[Action]:
    """Like `save`: it succeeds only over the version that the record was revised from."""
    json = record.model_dump_json(exclude_defaults=True).encode()
    text = base64.b64encode(zlib.compress(json)).decode()
    pieces = [text[at : at + _PART_SIZE] for at in range(0, len(text), _PART_SIZE)]
    if len(pieces) > _MOST_PARTS:
        raise Conflict("limit_reached", "These results are too large: the limit is 3.6 MB packed.")
    first, *rest = (
        Part(version=record.version, count=len(pieces), text=each, holds_format=record.format)
        for each in pieces
    )
    return [
        save(_key(key, 0), first, purge_at=purge_at),
        *(Put(_key(key, number), part, purge_at=purge_at) for number, part in enumerate(rest, 1)),
        *discard(key, record)[len(pieces) :],
    ]


def discard(key: Key, record: Packed) -> list[Action]:
    return [Delete(_key(key, number)) for number in range(record.parts)]


def unpack(found: Iterable[Part], model: type[P]) -> P | None:
    if not (parts := list(found)):
        return None
    json = json_of(parts)
    if (held := parts[0].holds_format) != model.current_format():
        return model.opened(from_json(json) | {"format": held}).but(parts=len(parts))
    return model.model_validate_json(json).but(parts=len(parts))


def json_of(parts: list[Part]) -> bytes:
    if any((part.version, part.count) != (parts[0].version, len(parts)) for part in parts):
        raise Stale  # a Query is no snapshot: the record was saved while it ran
    return zlib.decompress(base64.b64decode("".join(part.text for part in parts)))
