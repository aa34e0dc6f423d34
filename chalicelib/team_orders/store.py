from datetime import datetime, timedelta

from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import Action, Due, Key, save
from chalicelib.gateways.table import Table
from chalicelib.team_orders.models import InvoiceCounter, TeamOrder

REMINDERS = (timedelta(days=-3), timedelta(days=7))  # from the day on which an invoice is due

_TO_REMIND = "invoices"


def id_in(tournament_id: str, code: str) -> str:
    """An id names its tournament, so that it leads to its item with no index."""
    return f"{tournament_id}-{code}"


def _partition(tournament_id: str) -> str:
    return f"TEAM-ORDERS-OF#{tournament_id}"


def _key(team_order_id: str) -> Key:
    return Key(_partition(team_order_id.rpartition("-")[0]), team_order_id)


def find_team_order(table: Table, team_order_id: str) -> TeamOrder | None:
    """Even one whose first list was never seated."""
    return table.get(_key(team_order_id), TeamOrder)


def get_team_order(table: Table, team_order_id: str) -> TeamOrder:
    if (team := find_team_order(table, team_order_id)) and team.number:
        return team
    raise NotFound("team order")


def list_team_orders(table: Table, tournament_id: str) -> list[TeamOrder]:
    return [each for each in table.query(_partition(tournament_id), TeamOrder) if each.number]


def save_team_order(team: TeamOrder) -> Action:
    if not team.number:
        return save(_key(team.id), team, purge_at=team.placed_at + timedelta(days=1))
    is_owed_one = team.reminders < len(REMINDERS)
    return save(_key(team.id), team, due=Due(_TO_REMIND, team.placed_at) if is_owed_one else None)


def awaiting_reminders(table: Table, placed_by: datetime) -> list[str]:
    return [key.sort for key in table.due(_TO_REMIND, placed_by)]


def taking_a_number(table: Table, club_id: str) -> tuple[int, Action]:
    key = Key(f"CLUB#{club_id}", "INVOICES")
    counter = (table.get(key, InvoiceCounter) or InvoiceCounter(version=0)).revised()
    return counter.version, save(key, counter)
