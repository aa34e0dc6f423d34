"""What the federations' records change in a row, and what the director should hear of that."""

from collections.abc import Iterator

from chalicelib.players.models import PlayerDetails
from chalicelib.ratings.findings import Findings, official_name
from chalicelib.rosters.reading.findings import Finding, warning


def look_up_key(player: PlayerDetails) -> str | None:
    """All that a lookup depends on. None if there is nothing to look up."""
    # An NWSRS id counts only with the right name.
    asked = [player.uscf_id, player.fide_id, player.nwsrs_id, player.nwsrs_id and str(player.name)]
    return "/".join(each or "" for each in asked) if any(asked) else None


def differences(filed: PlayerDetails, official: PlayerDetails, said: Findings) -> Iterator[Finding]:
    # A US Chess record brings a FIDE id with it, about which the file said nothing.
    named = [source for source in said.found if source in filed.federation_ids]
    for source, record in said.found.items():
        if source in named and str(filed.name) and not filed.name.is_like(official_name(record)):
            note = f"That {source.label} ID belongs to {official_name(record)}."
            yield warning(note, f"{source}_id")
        field = f"{source}_rating"
        theirs, ours = getattr(official, field), getattr(filed, field)
        if theirs and named == [source]:
            ours = ours or filed.rating
        if ours and ours != theirs:
            has = f"has {theirs}, which is used" if theirs else "has no rating for them"
            yield warning(f"The file says {ours}, but {source.label} {has}.", field)
    for source in said.unknown:
        note = f"{source.label} has no such player, so the file’s rating is used. Check the ID."
        yield warning(note, f"{source}_id")


def unanswered(said: Findings | None) -> Finding:
    services = " and ".join(each.label for each in said.unavailable) if said else ""
    return warning(f"{services or 'The rating service'} did not answer. It is asked again later.")
