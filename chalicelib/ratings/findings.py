"""What the federations say of one player, and what that changes in their details."""

import re
from dataclasses import dataclass, field

from chalicelib.core.errors import FieldError
from chalicelib.gateways.rating_types import RatedPlayer
from chalicelib.players.models import PlayerDetails, Title
from chalicelib.players.names import PersonName, parse_name
from chalicelib.ratings.models import Source

_MAIN_SPEED = {Source.USCF: "regular", Source.FIDE: "standard", Source.NWSRS: "regular"}
_UNKNOWN = {
    Source.USCF: "US Chess has no member with that ID. Check it, or leave it blank.",
    Source.FIDE: "FIDE has no player with that ID. Check it, or leave it blank.",
    Source.NWSRS: "NWSRS has nobody of this name with that ID. Check it, or leave it blank.",
}


@dataclass
class Findings:
    """Each id that was checked is in one of the three."""

    found: dict[Source, RatedPlayer] = field(default_factory=dict)
    unknown: list[Source] = field(default_factory=list)  # it has no such player
    unavailable: list[Source] = field(default_factory=list)  # it did not answer: ask again later

    def errors(self, at: str = "") -> list[FieldError]:
        return [FieldError(f"{at}{each}_id", "unknown_id", _UNKNOWN[each]) for each in self.unknown]

    def applied_to(self, player: PlayerDetails) -> PlayerDetails:
        """An official rating replaces the one that was given."""
        official: dict[str, object] = {}
        for source, record in self.found.items():
            rating = record.ratings.get(_MAIN_SPEED[source])
            official[f"{source}_rating"] = rating.value if rating else None
        if member := self.found.get(Source.USCF):
            official["fide_id"] = player.fide_id or member.fide_id
        return player.but(title=player.title or self.title, **official)

    @property
    def title(self) -> Title | None:
        """FIDE's own list has a new title before US Chess does."""
        records = (self.found.get(source) for source in (Source.FIDE, Source.USCF))
        titles = (record.title for record in records if record)
        return next((Title(title) for title in titles if title in list(Title)), None)


def official_name(record: RatedPlayer) -> PersonName:
    family, given = (_in_usual_case(part) for part in (record.family_name, record.given_name))
    return parse_name(f"{family}, {given}") if given else PersonName(family=family)


def _in_usual_case(name: str) -> str:
    """Older records are in capitals."""
    if not name.isupper():
        return name
    raised = re.sub(r"\bMc[a-z]", lambda found: f"Mc{found[0][2].upper()}", name.title())
    return re.sub(r"\b(Ii|Iii|Iv)$", lambda found: found[0].upper(), raised)
