"""Who, among a club's players, someone is: surely one, perhaps some, or nobody. No I/O."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from typing import NamedTuple

from chalicelib.players.identity import identities
from chalicelib.players.likeness import Likeness, likeness, may_share_an_id
from chalicelib.players.models import Player, PlayerDetails
from chalicelib.players.spelling import other_forms

MOST_COMPARED = 20  # of those who share a trait, so that a list of one name is not quadratic
MOST_CANDIDATES = 5
_WAYS = ("uscf_id", "fide_id", "email")


class Lookalike(NamedTuple):
    player: Player
    reason: str  # such as "The same name and school, but another grade"


class Recognition(NamedTuple):
    """With a player it is sure. With candidates, ask. With neither, they are new."""

    player: Player | None = None
    candidates: tuple[Lookalike, ...] = ()


class KnownPlayers:
    def __init__(self, players: Iterable[Player]) -> None:
        self.by_id: dict[str, Player] = {}
        self._by_identity: dict[str, Player] = {}
        self._by_trait: dict[str, list[Player]] = defaultdict(list)
        for player in players:
            self.add(player)

    def add(self, player: Player) -> None:
        self.by_id[player.id] = player
        self._by_identity |= dict.fromkeys(player.identities, player)
        for trait in _traits(player):
            self._by_trait[trait].append(player)

    def recognise(
        self,
        details: PlayerDetails,
        email: str | None,
        *,
        on: date,
        other_than: Collection[str] = (),
    ) -> Recognition:
        """`on` is the day of the event, which says what school year a grade is in."""
        someone = Player.stranger(details, email, on).but(distinct_from=list(other_than))
        if owner := self.identified(someone, details, email):
            return Recognition(owner)
        alike = self.alike(someone)
        sure = [player for player, like in alike if like.is_sure]
        if len(sure) == 1:
            return Recognition(sure[0])
        asked = (Lookalike(player, like.reason) for player, like in alike[:MOST_CANDIDATES])
        return Recognition(candidates=tuple(asked))

    def identified(
        self, someone: Player, details: PlayerDetails, email: str | None
    ) -> Player | None:
        """Anyone can mistype a federation's ID, so that alone does not join another name."""
        personal = identities(details.but(uscf_id=None, fide_id=None), email)
        for identity in identities(details, email):
            owner = self._by_identity.get(identity)
            # A parent and child can share a name and an address, but not a federation's ID.
            if not owner or owner.is_surely_not(someone):
                continue
            if identity in personal or may_share_an_id(owner, someone):
                return owner
        return None

    def alike(self, someone: Player) -> list[tuple[Player, Likeness]]:
        """The surest first, and then those who were here last."""
        near = {
            player.id: player
            for trait in {*_traits(someone), *_nicknamed(someone)}
            for player in self._by_trait.get(trait, [])[-MOST_COMPARED:]
        }
        found = [(each, like) for each in near.values() if (like := likeness(each, someone))]
        return sorted(
            found,
            key=lambda pair: (pair[1].is_sure, pair[0].last_entered_on or date.min, pair[0].id),
            reverse=True,
        )


def _traits(player: Player) -> set[str]:
    """Only players who share one of these are compared."""
    ways = (f"{field}:{getattr(player, field)}" for field in _WAYS if getattr(player, field))
    return {*player.name_keys, *ways} | {
        f"{family}:{name.first_word[:1]}" for name in player.names for family in name.family_words
    }


def _nicknamed(player: Player) -> Iterator[str]:
    for form in other_forms(player.name.first_word):
        yield from (f"{family}:{form[:1]}" for family in player.name.family_words)
