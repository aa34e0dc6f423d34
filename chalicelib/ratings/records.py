"""How the federations' records and a director's own word make up a player's details. No I/O."""

from chalicelib.players.models import OfficialRecord, PlayerDetails
from chalicelib.ratings.sources import Source

_SET_BY_HAND = (
    *("title", "uscf_rating", "fide_rating", "nwsrs_rating"),
    *("uscf_expires_on", "state", "fide_federation"),
)
_GENDERS = {"uscf": "uscf_gender", "fide": "fide_gender"}


def with_records(player: PlayerDetails, records: dict[str, OfficialRecord]) -> PlayerDetails:
    """What the old records gave makes way for what the new ones give. Where those say nothing,
    a value from elsewhere, such as a roster, stays. What was set by hand always does."""
    old, new = _given_by(player.records), _given_by(records)
    withdrawn = {field: None for field, value in old.items() if getattr(player, field) == value}
    changes = {f: v for f, v in (withdrawn | new).items() if f not in player.set_by_hand}
    member = records.get(Source.USCF)
    # A renewal that was noted at the desk is overtaken by a later one.
    if member and member.member_until and player.uscf_expires_on:
        changes.setdefault("uscf_expires_on", max(member.member_until, player.uscf_expires_on))
    return player.but(records=records, **changes)


def _given_by(records: dict[str, OfficialRecord]) -> dict[str, object]:
    given: dict[str, object] = {
        f"{federation}_rating": record.main_rating
        for federation, record in records.items()
        if record.ratings
    }
    member, listed = records.get(Source.USCF), records.get(Source.FIDE)
    if member and member.member_until:
        given["uscf_expires_on"] = member.member_until
    if member and member.region:
        given["state"] = member.region
    if listed and listed.region:
        given["fide_federation"] = listed.region
    # FIDE's own list has a new title before US Chess does.
    if title := (listed and listed.title) or (member and member.title):
        given["title"] = title
    return given


def edited(before: PlayerDetails | None, after: PlayerDetails) -> PlayerDetails:
    """After a director's edit. A value that they change is theirs until they clear it, and an id
    that they change takes away all that came from its record."""
    changed = {f for f in _SET_BY_HAND if getattr(after, f) != getattr(before, f, None)}
    by_hand = [f for f in _SET_BY_HAND if f in {*after.set_by_hand, *changed} and getattr(after, f)]
    member = after.records.get(Source.USCF)
    if member and member.id != after.uscf_id and member.fide_id == after.fide_id:
        after = after.but(fide_id=None)
    kept = {each: record for each, record in after.records.items() if after.record_at(each)}
    genders = {field: None for each, field in _GENDERS.items() if each not in kept}
    return with_records(after.but(set_by_hand=by_hand, **genders), kept)
