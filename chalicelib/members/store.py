from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta

from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import Action, Due, Key, Put, save
from chalicelib.gateways.table import Table
from chalicelib.members.models import Dues, DuesOrder, Membership, MembersKept
from chalicelib.payments.payable import AttemptState

_PLAYER = "PLAYER#"
_CLUBS, _ORDERS = "clubs-with-members", "dues-orders"
_UNPAID_KEPT_FOR = timedelta(days=7)  # past the three days for which Stripe repeats an event


def _members(club_id: str) -> str:
    return f"MEMBERS-OF#{club_id}"


def membership_key(club_id: str, player_id: str) -> Key:
    return Key(_members(club_id), _PLAYER + player_id)


def find_memberships(table: Table, club_id: str, player_ids: Iterable[str]) -> list[Membership]:
    keys = (membership_key(club_id, each) for each in player_ids)
    return table.get_many(keys, Membership)


def get_membership(table: Table, club_id: str, player_id: str) -> Membership:
    """With no terms, for a player who has never been a member."""
    found = table.get(membership_key(club_id, player_id), Membership)
    return found or Membership(version=0, club_id=club_id, player_id=player_id)


def list_memberships(table: Table, club_id: str) -> Iterator[Membership]:
    return table.query(_members(club_id), Membership, prefix=_PLAYER)


def save_membership(membership: Membership) -> Action:
    return save(membership_key(membership.club_id, membership.player_id), membership)


def mark_members_kept(club_id: str) -> Put:
    always = Due(_CLUBS, datetime.fromtimestamp(0, UTC))
    return Put(Key(_members(club_id), "KEPT"), MembersKept(club_id=club_id), due=always)


def keeps_members(table: Table, club_id: str) -> bool:
    return table.get(mark_members_kept(club_id).key, MembersKept) is not None


def clubs_with_members(table: Table, now: datetime) -> list[str]:
    return [key.partition.partition("#")[2] for key in table.due(_CLUBS, now)]


def _dues_key(club_id: str, dues_id: str) -> Key:
    return Key(f"DUES-OF#{club_id}", dues_id)


def find_dues(table: Table, club_id: str, dues_ids: Iterable[str]) -> list[Dues]:
    return table.get_many((_dues_key(club_id, each) for each in dues_ids), Dues)


def get_dues(table: Table, club_id: str, dues_id: str) -> Dues:
    if dues := table.get(_dues_key(club_id, dues_id), Dues):
        return dues
    raise NotFound("payment of dues")


def save_dues(dues: Dues) -> Action:
    return save(_dues_key(dues.club_id, dues.id), dues)


def _order_key(order_id: str) -> Key:
    return Key(f"DUES-ORDER#{order_id}", "ORDER")


def find_order(table: Table, order_id: str) -> DuesOrder | None:
    return table.get(_order_key(order_id), DuesOrder)


def save_order(order: DuesOrder) -> Action:
    key = _order_key(order.id)
    if order.is_held:
        return save(key, order, due=Due(_ORDERS, order.held_until or order.placed_at))
    is_unpaid = order.total and all(each.state is not AttemptState.PAID for each in order.attempts)
    return save(key, order, purge_at=order.placed_at + _UNPAID_KEPT_FOR if is_unpaid else None)


def due_order_ids(table: Table, now: datetime) -> Iterator[str]:
    return (key.partition.partition("#")[2] for key in table.due(_ORDERS, now))
