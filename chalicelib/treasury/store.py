from chalicelib.gateways.actions import Action, Key, save
from chalicelib.gateways.table import Table
from chalicelib.treasury.models import Cancellation


def _key(tournament_id: str) -> Key:
    return Key(f"CANCELLATION-OF#{tournament_id}", "CANCELLATION")


def find_cancellation(table: Table, tournament_id: str) -> Cancellation | None:
    return table.get(_key(tournament_id), Cancellation)


def save_cancellation(cancellation: Cancellation) -> Action:
    return save(_key(cancellation.tournament_id), cancellation)
