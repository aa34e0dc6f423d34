"""The pulse is changed outside transactions, so that it never holds up an entry or a result."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import ABSENT, PRESENT, Action, Attr, Key, Put, Update, save
from chalicelib.gateways.items import sortable
from chalicelib.gateways.table import Table
from chalicelib.hall.models import Notice, Outline, Piece, Pulse
from chalicelib.results.store import progress_key
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import tournament_key

# With another layout, what is stored is not found, and so is worked out again.
_LAYOUT = "2"
_LONGEST_TURN = timedelta(minutes=1)
_ASKED_AGAIN_AFTER = timedelta(seconds=30)


def _pulse_key(tournament_id: str) -> Key:
    return Key(f"PULSE-OF#{tournament_id}", "PULSE")


def _notice_key(tournament_id: str) -> Key:
    return Key(f"NOTICE-OF#{tournament_id}", "NOTICE")


def _key(tournament_id: str, sort: str) -> Key:
    return Key(f"HALL-OF#{tournament_id}", f"{_LAYOUT}#{sort}")


def _outline_key(tournament_id: str) -> Key:
    return _key(tournament_id, "OUTLINE")


def _piece_key(tournament_id: str, name: str, number: int) -> Key:
    return _key(tournament_id, f"{name}@{number:03}")


class Glance(NamedTuple):
    tournament: Tournament
    results_version: int
    notice: Notice
    pulse: Pulse
    outline: Outline | None


def glance_at(table: Table, tournament_id: str) -> Glance:
    """In one call."""
    makers = (tournament_key, progress_key, _notice_key, _pulse_key, _outline_key)
    keys = [key(tournament_id) for key in makers]
    found = table.items_at(keys)
    tournament, progress, notice, pulse, outline = (found.get(key, {}) for key in keys)
    if not tournament:
        raise NotFound("tournament")
    return Glance(
        Tournament.opened(tournament),
        int(progress.get("version", 0)),
        Notice.opened(notice),
        Pulse.opened(pulse),
        Outline.opened(outline) if outline else None,
    )


def find_pieces(table: Table, tournament_id: str, name: str, numbers: Iterable[int]) -> list[Piece]:
    return table.get_many((_piece_key(tournament_id, name, n) for n in numbers), Piece)


def list_pieces(table: Table, tournament_id: str, name: str) -> list[Piece]:
    key = _key(tournament_id, f"{name}@")
    return list(table.query(key.partition, Piece, prefix=key.sort))


def replace_hall(
    table: Table, tournament_id: str, outline: Outline, pieces: Sequence[Piece]
) -> bool:
    """Writes only the pieces that differ, and says whether there were any."""
    head = _outline_key(tournament_id)
    stored = {
        Key(item["pk"], item["sk"]): (item.get("total"), item.get("text"))
        for item in table.items(head.partition)
    }
    fresh = {_piece_key(tournament_id, each.name, each.number): each for each in pieces}
    puts = [Put(key, it) for key, it in fresh.items() if stored.get(key) != (it.total, it.text)]
    table.put_many(puts)
    table.put_many([Put(head, outline)])  # once there is all that it speaks of
    table.delete_many([key for key in stored if key not in fresh and key != head])
    return bool(puts)


def find_pulse(table: Table, tournament_id: str) -> Pulse | None:
    return table.get(_pulse_key(tournament_id), Pulse)


def mark_changed(
    table: Table, tournament_id: str, now: datetime, *, if_followed: bool
) -> Pulse | None:
    when = PRESENT if if_followed else PRESENT | ABSENT
    marking = Update(_pulse_key(tournament_id), {"changes": 1, "marks": 1}, _wanted(now), when)
    return table.claim(marking, Pulse)


def ask_again(table: Table, tournament_id: str, pulse: Pulse, now: datetime) -> bool:
    """Of all who find the hall behind, one is told to ask."""
    long_ago = now - _ASKED_AGAIN_AFTER
    if pulse.asked_at and pulse.asked_at >= long_ago:
        return False
    when = ABSENT | Attr("asked_at").lt(sortable(long_ago))
    asking = Update(_pulse_key(tournament_id), assign=_wanted(now), when=when)
    return table.claim(asking, Pulse) is not None


def _wanted(now: datetime) -> dict[str, object]:
    return {"wanted": True, "asked_at": sortable(now)}


def take_turn(table: Table, tournament_id: str, now: datetime) -> Pulse | None:
    """None if there is nothing to do, or another job is at it."""
    busy_until = Attr("busy_until")
    when = Attr("wanted").eq(True) & busy_until.not_exists() | busy_until.lt(sortable(now))
    taken = {"wanted": False, "marks": 0, "busy_until": sortable(now + _LONGEST_TURN)}
    return table.claim(Update(_pulse_key(tournament_id), {"turn": 1}, taken, when), Pulse)


def end_turn(table: Table, tournament_id: str, taken: Pulse, **changes: object) -> Pulse | None:
    """None if it took so long that another has begun."""
    ended = changes | {"busy_until": None}
    ending = Update(_pulse_key(tournament_id), assign=ended, when=Attr("turn").eq(taken.turn))
    return table.claim(ending, Pulse)


def get_notice(table: Table, tournament_id: str) -> Notice:
    return table.get(_notice_key(tournament_id), Notice) or Notice()


def save_notice(tournament_id: str, notice: Notice) -> Action:
    return save(_notice_key(tournament_id), notice)
