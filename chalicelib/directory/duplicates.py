"""Which of a club's players are probably one person. No I/O."""

from collections.abc import Iterable
from typing import NamedTuple

from chalicelib.players.known_players import KnownPlayers
from chalicelib.players.models import Player


class Pair(NamedTuple):
    earlier: Player
    later: Player
    reason: str


def likely_duplicates(players: Iterable[Player]) -> list[Pair]:
    known, pairs = KnownPlayers([]), []
    for player in sorted(players, key=lambda player: player.id):
        pairs += [Pair(earlier, player, like.reason) for earlier, like in known.alike(player)]
        known.add(player)
    return sorted(pairs, key=lambda pair: (pair.earlier.name.sort_key, pair.earlier.id))
