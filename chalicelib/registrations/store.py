from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import filterfalse, takewhile

from chalicelib.core.errors import NotFound
from chalicelib.core.ids import digest
from chalicelib.core.models import Slice
from chalicelib.gateways.actions import Action, Delete, Due, Key, Put, remove, save, unchanged
from chalicelib.gateways.items import sortable
from chalicelib.gateways.table import PAGE_SIZE, Table
from chalicelib.players.models import Appearance
from chalicelib.registrations.models import (
    AccountEntry,
    Activity,
    CheckInDesk,
    Checkouts,
    Entry,
    Guard,
    Hold,
    Order,
    Team,
)

_DUE_LIST = "holds"
# Well past the three days for which Stripe repeats an event.
_ABANDONED_KEPT_FOR = timedelta(days=30)


def _entry_key(tournament_id: str, entry_id: str) -> Key:
    return Key(f"ENTRIES-OF#{tournament_id}", entry_id)


def _guard_key(tournament_id: str, section_id: str, identity: str) -> Key:
    return Key(f"GUARD#{tournament_id}#{section_id}#{identity}", "GUARD")


def _order_key(order_id: str) -> Key:
    return Key(f"ORDER#{order_id}", "ORDER")


def _hold(order: Order) -> tuple[Key, Hold]:
    until = order.held_until or order.placed_at
    sections = [line.section_id for line in order.lines]
    key = Key(f"HOLDS-OF#{order.tournament_id}", f"{sortable(until)}#{order.id}")
    return key, Hold(order_id=order.id, section_ids=sections, promo_id=order.promo_id, until=until)


def _is_listed(entry: Entry) -> bool:
    return entry.status.is_listed


def get_entry(table: Table, tournament_id: str, entry_id: str) -> Entry:
    entry = table.get(_entry_key(tournament_id, entry_id), Entry)
    if entry and _is_listed(entry):
        return entry
    raise NotFound("entry")


def find_entries(table: Table, tournament_id: str, entry_ids: Iterable[str]) -> list[Entry]:
    return table.get_many((_entry_key(tournament_id, each) for each in entry_ids), Entry)


def entries_at(table: Table, appearances: Iterable[Appearance]) -> list[Entry]:
    return table.get_many((_entry_key(a.tournament_id, a.entry_id) for a in appearances), Entry)


def entries_of(table: Table, order: Order) -> list[Entry]:
    return find_entries(table, order.tournament_id, (line.entry_id for line in order.lines))


def everyone_in(table: Table, order: Order) -> list[Entry]:
    """With those who went on a waitlist."""
    return find_entries(table, order.tournament_id, [*order.shares, *order.waiting_ids])


def list_entries(table: Table, tournament_id: str) -> Iterator[Entry]:
    return filter(_is_listed, table.query(f"ENTRIES-OF#{tournament_id}", Entry))


def list_unlisted(table: Table, tournament_id: str) -> Iterator[Entry]:
    """Abandoned checkouts, and entries that were deleted."""
    return filterfalse(_is_listed, table.query(f"ENTRIES-OF#{tournament_id}", Entry))


def page_of_entries(
    table: Table, tournament_id: str, cursor: str | None, size: int = PAGE_SIZE
) -> Slice[Entry]:
    return table.page(f"ENTRIES-OF#{tournament_id}", Entry, cursor=cursor, size=size).only(
        _is_listed
    )


def save_entry(entry: Entry) -> Action:
    purge_at = (
        None if _is_listed(entry) or entry.amount_paid else entry.created_at + _ABANDONED_KEPT_FOR
    )
    return save(_entry_key(entry.tournament_id, entry.id), entry, purge_at=purge_at)


def find_guards(table: Table, entries: Iterable[Entry]) -> list[Guard]:
    keys = (
        _guard_key(entry.tournament_id, section_id, identity)
        for entry in entries
        for section_id in entry.section_ids
        for identity in entry.identities
    )
    return table.get_many(keys, Guard)


def save_guard(guard: Guard) -> Action:
    return save(_guard_key(guard.tournament_id, guard.section_id, guard.identity), guard)


def remove_guard(guard: Guard) -> Action:
    return remove(_guard_key(guard.tournament_id, guard.section_id, guard.identity), guard)


def find_order(table: Table, order_id: str) -> Order | None:
    return table.get(_order_key(order_id), Order)


def find_orders(table: Table, order_ids: Iterable[str]) -> list[Order]:
    return table.get_many(map(_order_key, order_ids), Order)


def get_order(table: Table, order_id: str) -> Order:
    if order := find_order(table, order_id):
        return order
    raise NotFound("order")


def save_order(order: Order) -> Action:
    came_to_nothing = not order.is_held and not order.has_been_seated_or_paid
    purge_at = order.placed_at + _ABANDONED_KEPT_FOR if came_to_nothing else None
    return save(_order_key(order.id), order, purge_at=purge_at)


def order_unchanged(order: Order) -> Action:
    return unchanged(_order_key(order.id), order)


def list_hold(order: Order) -> Action:
    key, hold = _hold(order)
    return Put(key, hold, due=Due(_DUE_LIST, hold.until))


def unlist_hold(order: Order) -> Action:
    return Delete(_hold(order)[0])


def list_holds(table: Table, tournament_id: str) -> Iterator[Hold]:
    return table.query(f"HOLDS-OF#{tournament_id}", Hold)


def lapsed_holds(table: Table, tournament_id: str, now: datetime) -> Iterator[Hold]:
    return takewhile(lambda hold: hold.until <= now, list_holds(table, tournament_id))


def due_order_ids(table: Table, now: datetime) -> Iterator[str]:
    return (key.sort.rpartition("#")[2] for key in table.due(_DUE_LIST, now))


def _checkouts_key(tournament_id: str, network: str) -> Key:
    return Key(f"CHECKOUTS-OF#{tournament_id}#{digest(tournament_id, network)}", "CHECKOUTS")


def get_checkouts(table: Table, tournament_id: str, network: str) -> Checkouts:
    return table.get(_checkouts_key(tournament_id, network), Checkouts) or Checkouts(version=0)


def save_checkouts(order: Order, network: str, checkouts: Checkouts) -> Action:
    key = _checkouts_key(order.tournament_id, network)
    return save(key, checkouts, purge_at=order.placed_at + timedelta(days=1))


def save_activity(activity: Activity) -> Action:
    key = Key(f"ACTIVITY-OF#{activity.tournament_id}", f"{activity.subject_id}#{activity.id}")
    return save(key, activity)


def list_activity(table: Table, tournament_id: str, subject_id: str) -> Iterator[Activity]:
    return table.query(f"ACTIVITY-OF#{tournament_id}", Activity, prefix=f"{subject_id}#")


def _desk_key(tournament_id: str) -> Key:
    return Key(f"DESK-OF#{tournament_id}", "DESK")


def get_desk(table: Table, tournament_id: str) -> CheckInDesk:
    return table.get(_desk_key(tournament_id), CheckInDesk) or CheckInDesk(
        version=0, tournament_id=tournament_id
    )


def save_desk(desk: CheckInDesk) -> Action:
    return save(_desk_key(desk.tournament_id), desk)


def _team_key(tournament_id: str, name: str) -> Key:
    return Key(f"TEAM-NAMES-OF#{tournament_id}", digest(name)[:32])


def list_team_names(table: Table, tournament_id: str) -> list[str]:
    return [team.name for team in table.query(f"TEAM-NAMES-OF#{tournament_id}", Team)]


def save_team_name(tournament_id: str, name: str) -> Put:
    return Put(_team_key(tournament_id, name), Team(name=name))


def remove_team_name(tournament_id: str, name: str) -> Action:
    return Delete(_team_key(tournament_id, name))


def list_in_history(account_id: str, entry: Entry) -> Put:
    listed = AccountEntry(tournament_id=entry.tournament_id, entry_id=entry.id)
    return Put(Key(f"HISTORY-OF#{account_id}", entry.id), listed)


def unlist_from_history(account_id: str, entry: Entry) -> Action:
    return Delete(list_in_history(account_id, entry).key)


def entries_of_account(table: Table, account_id: str) -> list[Entry]:
    return _entries_listed_in(table, f"HISTORY-OF#{account_id}")


def _address_partition(email: str) -> str:
    return f"ENTERED-WITH#{digest(email)}"


def list_under_address(email: str, entry: Entry) -> Put:
    listed = AccountEntry(tournament_id=entry.tournament_id, entry_id=entry.id)
    return Put(Key(_address_partition(email), entry.id), listed)


def unlisting_old_address(before: Entry, after: Entry) -> list[Action]:
    old = before.email
    return [Delete(list_under_address(old, before).key)] if old and old != after.email else []


def entries_of_address(table: Table, email: str) -> list[Entry]:
    """The entry decides, since a job may list it just as its address is corrected."""
    return [e for e in _entries_listed_in(table, _address_partition(email)) if e.email == email]


def _entries_listed_in(table: Table, partition: str) -> list[Entry]:
    listed = table.query(partition, AccountEntry)
    keys = (_entry_key(each.tournament_id, each.entry_id) for each in listed)
    return list(filter(_is_listed, table.get_many(keys, Entry)))
