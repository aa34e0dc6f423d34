from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from chalicelib.gateways.actions import Action, Attr, Delete, Due, Key, Put, Update, save
from chalicelib.gateways.items import sortable
from chalicelib.gateways.table import Table
from chalicelib.outbox.models import Consent, DeliveryTrouble, Lane, Message, StoppedAddress

# The stream's filter in infra/resources.yaml knows this prefix too.
_PREFIX = "OUTBOX#"
# Longer than a job can wait on the queues, so that a repeated job cannot repeat its letter.
_REMEMBERED_FOR = timedelta(days=21)
_TROUBLE_KEY = Key("SITE", "DELIVERY-TROUBLE")


def _key(message_id: str) -> Key:
    return Key(_PREFIX + message_id, "MESSAGE")


def message_id_in(partition: str) -> str:
    return partition.removeprefix(_PREFIX)


def find_message(table: Table, message_id: str) -> Message | None:
    return table.get(_key(message_id), Message)


def find_messages(table: Table, message_ids: Iterable[str]) -> list[Message]:
    return table.get_many(map(_key, message_ids), Message)


def lease_if_new(table: Table, message_id: str, now: datetime, until: datetime) -> Message | None:
    """Unless it has been tried, or is one that waits for the schedule."""
    lane = Attr("due_list")
    goes_at_once = lane.eq(Lane.URGENT.value) | lane.eq(Lane.ROUNDS.value)
    times = {"first_due_at": now, "not_before": until, "due_at": until}
    leasing = Update(
        _key(message_id),
        add={"attempts": 1, "version": 1},
        assign={name: sortable(instant) for name, instant in times.items()},
        when=Attr("attempts").eq(0) & goes_at_once & Attr("postponed").eq(False),
    )
    return table.claim(leasing, Message)


def due_message_ids(table: Table, now: datetime, lane: Lane = Lane.URGENT) -> Iterator[str]:
    return (message_id_in(key.partition) for key in table.due(lane.value, now))


def save_message(message: Message) -> Action:
    if message.is_delivered:
        return save(_key(message.id), message, purge_at=message.not_before + _REMEMBERED_FOR)
    return save(_key(message.id), message, due=Due(message.lane.value, message.not_before))


def remove_message(message_id: str) -> Action:
    return Delete(_key(message_id))


def still_holds(table: Table, consent: Consent, address: str) -> bool:
    opt_out = Key(*consent.opt_out)
    found = table.items_at([opt_out, *(Key(*each) for each in consent.holders)])
    return opt_out not in found and any(item.get("email") == address for item in found.values())


def find_trouble(table: Table) -> DeliveryTrouble | None:
    return table.get(_TROUBLE_KEY, DeliveryTrouble)


def save_trouble(trouble: DeliveryTrouble) -> Action:
    return Put(_TROUBLE_KEY, trouble)


def _stopped_key(email_hash: str) -> Key:
    return Key(f"STOPPED#{email_hash}", "STOPPED")


def find_stopped(table: Table, email_hashes: Iterable[str]) -> list[StoppedAddress]:
    return table.get_many(map(_stopped_key, email_hashes), StoppedAddress)


def save_stopped(stopped: StoppedAddress) -> Action:
    return Put(_stopped_key(stopped.email_hash), stopped)


def remove_stopped(email_hash: str) -> Action:
    return Delete(_stopped_key(email_hash))
