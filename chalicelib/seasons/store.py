from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from chalicelib.core.errors import NotFound
from chalicelib.core.ids import latest_first
from chalicelib.core.models import Slice
from chalicelib.gateways.actions import Action, Delete, Key, Put, remove, save, unchanged
from chalicelib.gateways.items import Item
from chalicelib.gateways.table import Table
from chalicelib.results.packing import Part, discard, pack, unpack
from chalicelib.seasons.book import SeasonBook
from chalicelib.seasons.club_index import ClubSeason, club_key, season_ids_of_club
from chalicelib.seasons.leaderboard import Leaderboard, ResultsOfRows
from chalicelib.seasons.models import ByHand, Contents, Season, SeasonActivity, SeasonEvent

# Contents sorts first, so that whatever changes while a Query runs makes its reading stale.
_HEAD = "HEAD#"
_CONTENTS = "HEAD#CONTENTS"
_DETAILS = "HEAD#DETAILS"
_LEADERBOARD = "LEADERBOARD"
_BY_HAND = "BY-HAND"
_EVENT = "EVENT#"


class Head(NamedTuple):
    """What every change starts from."""

    season: Season
    contents: Contents


def _key(season_id: str, sort: str = "") -> Key:
    return Key(f"SEASON#{season_id}", sort)


def _book_key(season_id: str, sort: str = "") -> Key:
    return Key(f"BOOK-OF-SEASON#{season_id}", sort)


def _results_key(season_id: str, sort: str = "") -> Key:
    return Key(f"RESULTS-OF-SEASON#{season_id}", sort)


def _activity_key(season_id: str, sort: str = "") -> Key:
    return Key(f"ACTIVITY-OF-SEASON#{season_id}", sort)


def find_season(table: Table, season_id: str) -> Season | None:
    return table.get(_key(season_id, _DETAILS), Season)


def get_head(table: Table, season_id: str) -> Head:
    return _head(list(table.items(_key(season_id).partition, prefix=_HEAD)))


def get_with_leaderboard(table: Table, season_id: str) -> tuple[Head, Leaderboard]:
    """All that the season's page needs, in one Query."""
    items = list(table.items(_key(season_id).partition))
    parts = (Part.opened(item) for item in items if item["sk"].startswith(_LEADERBOARD))
    return _head(items), unpack(parts, Leaderboard) or Leaderboard()


def _head(items: list[Item]) -> Head:
    found = {item["sk"]: item for item in items}
    if not {_CONTENTS, _DETAILS} <= found.keys():
        raise NotFound("season")
    return Head(Season.opened(found[_DETAILS]), Contents.opened(found[_CONTENTS]))


def seasons_of_club(table: Table, club_id: str) -> list[Season]:
    keys = (_key(each, _DETAILS) for each in season_ids_of_club(table, club_id))
    return table.get_many(keys, Season)


def seasons_with(table: Table, season_ids: list[str], tournament_id: str) -> list[Season]:
    keys = (_key(each, _CONTENTS) for each in season_ids)
    linked = [each for each in table.get_many(keys, Contents) if tournament_id in each.events]
    return table.get_many((_key(each.season_id, _DETAILS) for each in linked), Season)


def get_book(table: Table, season: Season) -> SeasonBook:
    events, by_hand = [], None
    items = table.items(_book_key(season.id).partition)
    for sort, found in groupby(items, key=lambda item: item["sk"].rpartition("#")[0]):
        parts = map(Part.opened, found)
        if sort == _BY_HAND:
            by_hand = unpack(parts, ByHand)
        elif event := unpack(parts, SeasonEvent):
            events.append(event)
    return SeasonBook(season, events, by_hand or ByHand())


def get_event(table: Table, season_id: str, tournament_id: str) -> SeasonEvent:
    parts = table.query(_book_key(season_id).partition, Part, prefix=f"{_EVENT}{tournament_id}#")
    return unpack(parts, SeasonEvent) or SeasonEvent(tournament_id=tournament_id)


def get_by_hand(table: Table, season_id: str) -> ByHand:
    parts = table.query(_book_key(season_id).partition, Part, prefix=_BY_HAND)
    return unpack(parts, ByHand) or ByHand()


def save_season(season: Season) -> Action:
    return save(_key(season.id, _DETAILS), season)


def list_under_club(season: Season) -> Action:
    return Put(club_key(season.club_id, season.id), ClubSeason(season_id=season.id))


def remove_head(head: Head) -> list[Action]:
    season = head.season
    return [
        remove(_key(season.id, _CONTENTS), head.contents),
        Delete(_key(season.id, _DETAILS)),
        Delete(club_key(season.club_id, season.id)),
    ]


def remove_remains(table: Table, season_id: str) -> Iterator[Action]:
    for key_of in (_key, _book_key, _results_key, _activity_key):
        yield from map(Delete, table.keys(key_of(season_id).partition))


def save_contents(contents: Contents) -> Action:
    return save(_key(contents.season_id, _CONTENTS), contents)


def save_leaderboard(head: Head, leaderboard: Leaderboard) -> list[Action]:
    """Only while nothing has changed since `head` was read."""
    return [
        unchanged(_key(head.season.id, _CONTENTS), head.contents),
        *pack(_key(head.season.id, _LEADERBOARD), leaderboard),
    ]


def get_results(table: Table, season_id: str, piece: int) -> ResultsOfRows:
    parts = list(table.query(_results_key(season_id).partition, Part, prefix=f"{piece}#"))
    return unpack(parts and parts[: parts[0].count], ResultsOfRows) or ResultsOfRows()


def save_results(season_id: str, piece: int, results: ResultsOfRows) -> list[Put]:
    """Over whatever is there: a reader checks which version they were worked out from."""
    actions = pack(_results_key(season_id, str(piece)), results)
    return [Put(each.key, each.record) for each in actions if isinstance(each, Put)]


def save_event(season_id: str, event: SeasonEvent) -> list[Action]:
    return pack(_book_key(season_id, _EVENT + event.tournament_id), event)


def remove_event(season_id: str, event: SeasonEvent) -> list[Action]:
    return discard(_book_key(season_id, _EVENT + event.tournament_id), event)


def save_by_hand(season_id: str, by_hand: ByHand) -> list[Action]:
    return pack(_book_key(season_id, _BY_HAND), by_hand)


def save_activity(season_id: str, activity: SeasonActivity) -> Action:
    return save(_activity_key(season_id, latest_first(activity.id)), activity)


def page_of_activity(table: Table, season_id: str, cursor: str | None) -> Slice[SeasonActivity]:
    return table.page(_activity_key(season_id).partition, SeasonActivity, cursor=cursor, size=100)
