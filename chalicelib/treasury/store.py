from datetime import datetime

from chalicelib.gateways.actions import Action, Key, Put, save
from chalicelib.gateways.table import Table
from chalicelib.treasury.models import Cancellation, MoneyTrouble


def _key(tournament_id: str) -> Key:
    return Key(f"CANCELLATION-OF#{tournament_id}", "CANCELLATION")


def find_cancellation(table: Table, tournament_id: str) -> Cancellation | None:
    return table.get(_key(tournament_id), Cancellation)


def save_cancellation(cancellation: Cancellation) -> Action:
    return save(_key(cancellation.tournament_id), cancellation)


def _troubles(club_id: str) -> str:
    return f"TROUBLES-OF#{club_id}"


def list_as_troubled(club_id: str, trouble: MoneyTrouble) -> Action:
    return Put(Key(_troubles(club_id), trouble.tournament_id), trouble, purge_at=trouble.until)


def troubled_tournament_ids(table: Table, club_id: str, now: datetime) -> list[str]:
    troubles = table.query(_troubles(club_id), MoneyTrouble)
    return [each.tournament_id for each in troubles if now < each.until]
