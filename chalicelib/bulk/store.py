from collections.abc import Iterator
from datetime import timedelta

from chalicelib.bulk.models import BulkChange, BulkPart, BulkStep
from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import Key, Put, save
from chalicelib.gateways.table import Table

_KEPT_FOR = timedelta(days=7)  # each entry's history is the lasting record


def _key(tournament_id: str, sort: str) -> Key:
    return Key(f"BULK-CHANGES-OF#{tournament_id}", sort)


def _part_key(change: BulkChange, number: int) -> Key:
    return _key(change.tournament_id, f"{change.plan_id}#{number:04}")


def find_change(table: Table, tournament_id: str, change_id: str) -> BulkChange | None:
    return table.get(_key(tournament_id, f"CHANGE#{change_id}"), BulkChange)


def save_change(change: BulkChange) -> Put:
    key = _key(change.tournament_id, f"CHANGE#{change.id}")
    return save(key, change, purge_at=change.started_at + _KEPT_FOR)


def next_part(table: Table, change: BulkChange) -> BulkPart:
    if part := table.get(_part_key(change, change.parts_done), BulkPart):
        return part
    raise NotFound("change")


def list_steps(table: Table, change: BulkChange) -> Iterator[BulkStep]:
    key = _key(change.tournament_id, f"{change.plan_id}#")
    parts = table.query(key.partition, BulkPart, prefix=key.sort)
    return (step for part in parts for step in part.steps)


def save_part(change: BulkChange, part: BulkPart) -> Put:
    return Put(_part_key(change, part.number), part, purge_at=change.started_at + _KEPT_FOR)
