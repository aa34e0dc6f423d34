"""What the federations say of one player, and what that changes in their details."""

import re
from dataclasses import dataclass, field
from datetime import date

from chalicelib.core.errors import FieldError
from chalicelib.gateways.chess_sites.types import RatedPlayer
from chalicelib.players.models import OfficialRecord, PlayerDetails, Title
from chalicelib.players.names import PersonName, parse_name
from chalicelib.ratings.records import with_records
from chalicelib.ratings.sources import Source

_UNKNOWN = {
    Source.USCF: "US Chess has no member with that ID. Check it, or leave it blank.",
    Source.FIDE: "FIDE has no player with that ID. Check it, or leave it blank.",
    Source.NWSRS: "NWSRS has nobody of this name with that ID. Check it, or leave it blank.",
}
_KEPT = {"id", "ratings", "fide_id", "is_member", "member_until", "region", "birth_year"}


@dataclass
class Findings:
    """Each id that was checked is in one of the three."""

    found: dict[Source, RatedPlayer] = field(default_factory=dict)
    unknown: list[Source] = field(default_factory=list)  # it has no such player
    unavailable: list[Source] = field(default_factory=list)  # it did not answer: ask again later
    supplement: date | None = None

    def errors(self, at: str = "") -> list[FieldError]:
        return [FieldError(f"{at}{each}_id", "unknown_id", _UNKNOWN[each]) for each in self.unknown]

    def applied_to(self, player: PlayerDetails, *, frozen: bool = False) -> PlayerDetails:
        """While ratings are frozen, only a record that is new brings any."""
        if (member := self.found.get(Source.USCF)) and not player.fide_id:
            player = player.but(fide_id=member.fide_id)
        records = dict(player.records)
        for source in self.unknown:
            # Someone who was known before keeps their record.
            nobody = OfficialRecord(id=player.federation_ids[source], supplement=self.supplement)
            records[source] = player.record_at(source) or nobody
        for source, found in self.found.items():
            records[source] = self._record_of(source, found)
            if frozen and (earlier := player.record_at(source)) and earlier.name:
                records[source] = records[source].but(ratings=earlier.ratings)
            if source is not Source.NWSRS:
                player = player.but(**{f"{source}_gender": found.gender})
        return with_records(player, records)

    def _record_of(self, source: Source, found: RatedPlayer) -> OfficialRecord:
        return OfficialRecord(
            name=official_name(found),
            title=Title(found.title) if found.title and found.title in list(Title) else None,
            supplement=self.supplement if source is Source.USCF else None,
            **found.model_dump(include=_KEPT),
        )


def official_name(record: RatedPlayer) -> PersonName:
    family, given = (_in_usual_case(part) for part in (record.family_name, record.given_name))
    return parse_name(f"{family}, {given}") if given else PersonName(family=family)


def _in_usual_case(name: str) -> str:
    """Older records are in capitals."""
    if not name.isupper():
        return name
    raised = re.sub(r"\bMc[a-z]", lambda found: f"Mc{found[0][2].upper()}", name.title())
    return re.sub(r"\b(Ii|Iii|Iv)$", lambda found: found[0].upper(), raised)
