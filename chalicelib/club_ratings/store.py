from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from chalicelib.club_ratings.models import (
    ByDirector,
    CasualGame,
    ClubRatingList,
    EventToRate,
    RatedEvent,
    RatingChanges,
    RatingHistory,
    RatingOverride,
)
from chalicelib.core.ids import latest_first
from chalicelib.core.models import Slice
from chalicelib.gateways.actions import Action, Delete, Key, Put, save, unchanged
from chalicelib.gateways.table import Table
from chalicelib.results.packing import Packed, Part, discard, first_part, pack, unpack

D = TypeVar("D", bound=ByDirector)
P = TypeVar("P", bound=Packed)

_LIST = "LIST"
_UNREAD = "UNREAD#"
_KINDS: dict[type[ByDirector], str] = {
    CasualGame: "CASUAL-GAMES-OF",
    RatingOverride: "RATING-OVERRIDES-OF",
}


def _key(club_id: str, sort: str = "CHANGES") -> Key:
    return Key(f"CLUB-RATINGS-OF#{club_id}", sort)


def _event_key(club_id: str, tournament_id: str = "") -> Key:
    return Key(f"RATED-EVENTS-OF#{club_id}", tournament_id)


def _history_key(club_id: str, player_id: str = "") -> Key:
    return Key(f"RATING-HISTORIES-OF#{club_id}", player_id)


def _directors_key(club_id: str, model: type[ByDirector], its_id: str = "") -> Key:
    return Key(f"{_KINDS[model]}#{club_id}", latest_first(its_id))


def _find_packed(table: Table, key: Key, model: type[P]) -> P | None:
    return unpack(table.query(key.partition, Part, prefix=f"{key.sort}#"), model)


def _all_packed(table: Table, key: Key, model: type[P]) -> Iterator[P]:
    records = groupby(table.items(key.partition), key=lambda item: item["sk"].rpartition("#")[0])
    return filter(None, (unpack(map(Part.opened, parts), model) for _, parts in records))


def get_changes(table: Table, club_id: str) -> RatingChanges:
    return table.get(_key(club_id), RatingChanges) or RatingChanges(club_id=club_id)


def save_changes(changes: RatingChanges) -> Action:
    return save(_key(changes.club_id), changes)


def nothing_changed(changes: RatingChanges) -> Action:
    return unchanged(_key(changes.club_id), changes)


def mark_unread(club_id: str, tournament_ids: Iterable[str]) -> list[Put]:
    return [
        Put(_key(club_id, _UNREAD + each), EventToRate(tournament_id=each))
        for each in set(tournament_ids)
    ]


def next_unread(table: Table, club_id: str) -> str | None:
    first = table.page(_key(club_id).partition, EventToRate, prefix=_UNREAD, size=1).items
    return first[0].tournament_id if first else None


def mark_read(club_id: str, tournament_id: str) -> Action:
    return Delete(_key(club_id, _UNREAD + tournament_id))


def get_list(table: Table, club_id: str) -> ClubRatingList:
    return _find_packed(table, _key(club_id, _LIST), ClubRatingList) or ClubRatingList()


def save_list(club_id: str, listed: ClubRatingList) -> list[Action]:
    return pack(_key(club_id, _LIST), listed)


def list_unchanged(club_id: str, listed: ClubRatingList) -> Action:
    return unchanged(first_part(_key(club_id, _LIST)), listed)


def find_event(table: Table, club_id: str, tournament_id: str) -> RatedEvent | None:
    return _find_packed(table, _event_key(club_id, tournament_id), RatedEvent)


def list_events(table: Table, club_id: str) -> Iterator[RatedEvent]:
    return _all_packed(table, _event_key(club_id), RatedEvent)


def save_event(club_id: str, event: RatedEvent) -> list[Action]:
    return pack(_event_key(club_id, event.tournament_id), event)


def find_history(table: Table, club_id: str, player_id: str) -> RatingHistory | None:
    return _find_packed(table, _history_key(club_id, player_id), RatingHistory)


def list_histories(table: Table, club_id: str) -> Iterator[RatingHistory]:
    return _all_packed(table, _history_key(club_id), RatingHistory)


def save_history(club_id: str, history: RatingHistory) -> list[Action]:
    """One with no steps is removed."""
    key = _history_key(club_id, history.player_id)
    return pack(key, history) if history.steps else discard(key, history)


def find_recorded(table: Table, club_id: str, model: type[D], its_id: str) -> D | None:
    return table.get(_directors_key(club_id, model, its_id), model)


def list_recorded(table: Table, club_id: str, model: type[D]) -> Iterator[D]:
    return table.query(_directors_key(club_id, model).partition, model)


def page_of_recorded(table: Table, club_id: str, model: type[D], cursor: str | None) -> Slice[D]:
    """The last to be recorded comes first."""
    return table.page(_directors_key(club_id, model).partition, model, cursor=cursor, size=50)


def save_recorded(club_id: str, record: ByDirector) -> Action:
    return save(_directors_key(club_id, type(record), record.id), record)
