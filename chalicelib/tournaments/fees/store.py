"""How many of each add-on are taken. One item has them all, so an order writes it once."""

from collections.abc import Mapping

from chalicelib.gateways.actions import ABSENT, PRESENT, Action, Attr, ConditionBase, Key, Update
from chalicelib.gateways.table import Table
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import tournament_key

_SORT = "ADD-ONS"
_TAKEN = "taken_"  # DynamoDB can add to a missing attribute only at the top level of an item


def _key(tournament_id: str) -> Key:
    return Key(tournament_key(tournament_id).partition, _SORT)


def read_stock(table: Table, tournament: Tournament) -> dict[str, int]:
    """How many are left of each add-on that has a limit."""
    limits = {each.id: each.limit for each in tournament.add_ons if each.limit}
    if not limits:
        return {}
    taken = next(iter(table.items(_key(tournament.id).partition, prefix=_SORT)), {})
    return {each: limit - int(taken.get(_TAKEN + each, 0)) for each, limit in limits.items()}


def count_add_ons(
    tournament_id: str, change: Mapping[str, int], limits: Mapping[str, int]
) -> Action:
    room: ConditionBase = PRESENT | ABSENT  # the first order makes the item
    for each, by in change.items():
        if by > 0 and each in limits:
            taken = Attr(_TAKEN + each)
            room &= taken.lte(limits[each] - by) | taken.not_exists()
    return Update(_key(tournament_id), add={_TAKEN + e: by for e, by in change.items()}, when=room)
