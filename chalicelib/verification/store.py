from collections.abc import Iterator
from datetime import timedelta

from chalicelib.gateways.actions import Action, Delete, Key, Put, save
from chalicelib.gateways.table import Table
from chalicelib.verification.models import Backlog, Change, Refresh, Unverified

_CHANGES_KEPT_FOR = timedelta(days=90)


def _key(tournament_id: str, sort: str) -> Key:
    return Key(f"VERIFYING#{tournament_id}", sort)


def get_backlog(table: Table, tournament_id: str) -> Backlog:
    return table.get(_key(tournament_id, "BACKLOG"), Backlog) or Backlog()


def save_backlog(tournament_id: str, backlog: Backlog) -> Action:
    return save(_key(tournament_id, "BACKLOG"), backlog)


def save_unverified(tournament_id: str, unverified: Unverified) -> Put:
    return Put(_key(tournament_id, f"ENTRY#{unverified.entry_id}"), unverified)


def remove_unverified(tournament_id: str, entry_id: str) -> Action:
    return Delete(_key(tournament_id, f"ENTRY#{entry_id}"))


def list_unverified(table: Table, tournament_id: str) -> Iterator[Unverified]:
    return table.query(_key(tournament_id, "").partition, Unverified, prefix="ENTRY#")


def find_refresh(table: Table, tournament_id: str) -> Refresh | None:
    return table.get(_key(tournament_id, "REFRESH"), Refresh)


def save_refresh(refresh: Refresh) -> Action:
    return save(_key(refresh.tournament_id, "REFRESH"), refresh)


def _changes_of(refresh: Refresh) -> str:
    return f"CHANGED-IN#{refresh.tournament_id}#{refresh.id}"


def save_change(refresh: Refresh, change: Change) -> Action:
    key = Key(_changes_of(refresh), change.entry_id)
    return Put(key, change, purge_at=refresh.started_at + _CHANGES_KEPT_FOR)


def list_changes(table: Table, refresh: Refresh) -> Iterator[Change]:
    return table.query(_changes_of(refresh), Change)
