"""Which of a club's players are probably one person. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chalicelib.players.known_players import KnownPlayers
from chalicelib.players.likeness import likeness
from chalicelib.players.models import Player

MOST_IN_A_GROUP = 20


class Pair(NamedTuple):
    earlier: Player
    later: Player
    reason: str


class DuplicateGroup(NamedTuple):
    players: list[Player]  # the earliest first
    reason: str


def groups_of(players: Iterable[Player]) -> list[DuplicateGroup]:
    """Each in a group is like all the others. Someone who is like two strangers is in two."""
    groups: list[DuplicateGroup] = []
    joined: dict[str, list[DuplicateGroup]] = defaultdict(list)
    for earlier, later, reason in likely_duplicates(players):
        theirs = joined[earlier.id]
        if any(later in group.players for group in theirs):
            continue
        group = next((each for each in theirs if _has_room_for(each, later)), None)
        if not group:
            groups.append(group := DuplicateGroup([earlier], reason))
            theirs.append(group)
        group.players.append(later)
        joined[later.id].append(group)
    return groups


def _has_room_for(group: DuplicateGroup, player: Player) -> bool:
    is_alike = all(likeness(each, player) for each in group.players)
    return is_alike and len(group.players) < MOST_IN_A_GROUP


def likely_duplicates(players: Iterable[Player]) -> list[Pair]:
    return sorted(_pairs(players), key=lambda pair: (pair.earlier.name.sort_key, pair.earlier.id))


def has_duplicates(players: Iterable[Player]) -> bool:
    return any(_pairs(players))


def _pairs(players: Iterable[Player]) -> Iterator[Pair]:
    known = KnownPlayers([])
    for player in sorted(players, key=lambda player: player.id):
        yield from (Pair(earlier, player, like.reason) for earlier, like in known.alike(player))
        known.add(player)
