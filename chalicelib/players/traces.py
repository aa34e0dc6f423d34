"""How to know an erased player in what was never linked to them, such as a file's rows."""

from collections.abc import Iterable
from typing import Self

from chalicelib.core.models import Value
from chalicelib.players.identity import identities
from chalicelib.players.models import Player, PlayerDetails


class Traces(Value):
    """Only hashes, since it travels with jobs."""

    name_keys: list[str] = []
    identities: list[str] = []
    has_ids: bool = False
    has_namesake: bool = False  # among the club's other players
    tournament_ids: list[str] = []  # those that they entered

    @classmethod
    def of(cls, player: Player, tournament_ids: Iterable[str], *, has_namesake: bool) -> Self:
        return cls(
            name_keys=sorted(player.name_keys),
            identities=player.identities,
            has_ids=bool(player.uscf_id or player.fide_id),
            has_namesake=has_namesake,
            tournament_ids=sorted({*tournament_ids}),
        )

    def identify(self, someone: PlayerDetails, email: str | None) -> bool:
        return not {*self.identities}.isdisjoint(identities(someone, email))

    def fit(self, someone: PlayerDetails, email: str | None, tournament_id: str) -> bool:
        """A name alone is enough, unless it may be somebody else's."""
        if self.identify(someone, email):
            return True
        if self.has_ids and (someone.uscf_id or someone.fide_id):
            return False
        is_theirs = tournament_id in self.tournament_ids or not self.has_namesake
        return is_theirs and someone.name.hashed in self.name_keys
