"""Which of a club's players are probably one person. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from chalicelib.players.models import Player

MOST_ALIKE = 20  # pairs grow with the square of a group


class Pair(NamedTuple):
    earlier: Player
    later: Player
    reason: str


def likely_duplicates(players: Iterable[Player]) -> list[Pair]:
    groups: dict[tuple[str, ...], list[Player]] = defaultdict(list)
    for player in sorted(players, key=lambda player: player.id):
        for trait in _traits(player):
            groups[trait].append(player)
    pairs = {
        (one.id, other.id): Pair(one, other, reason)
        for group in groups.values()
        for one, other in combinations(group[:MOST_ALIKE], 2)
        if (reason := _reason(one, other))
    }
    return sorted(pairs.values(), key=lambda pair: pair.earlier.name.sort_key)


def _traits(player: Player) -> Iterator[tuple[str, ...]]:
    """Only players who share one of these are compared."""
    yield ("name", *sorted(player.name.words))
    for field in ("uscf_id", "fide_id"):
        if value := getattr(player, field):
            yield (field, value)
    if player.email:
        yield ("family", player.email, player.name.sort_key[0])


def _reason(one: Player, other: Player) -> str | None:
    if other.id in one.distinct_from or one.id in other.distinct_from:
        return None
    for field, label in (("uscf_id", "US Chess"), ("fide_id", "FIDE")):
        if getattr(one, field) and getattr(one, field) == getattr(other, field):
            return f"The same {label} ID"
    if one.is_surely_not(other):
        return None
    if sorted(one.name.words) == sorted(other.name.words):
        return "The same name"
    # Siblings share a parent's address and a family name, but seldom the start of a given name.
    shorter, longer = sorted((one.name.sort_key[1], other.name.sort_key[1]), key=len)
    return "The same email address, and a similar name" if longer.startswith(shorter) else None
