"""What a row would change in the entry that it is. A blank cell changes nothing."""

from collections.abc import Iterator, Mapping

from chalicelib.players.models import FEDERATIONS, PlayerDetails
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.rosters.matching.row_draft import RowDraft
from chalicelib.rosters.models import SECTION, STATUS, FieldChange
from chalicelib.rosters.reading.row_reader import shown_player
from chalicelib.sheets.spellings import LABELS
from chalicelib.tournaments.models import Tournament


def values_of(tournament: Tournament, entry: Entry) -> dict[str, str]:
    """All that a roster can change, by a FieldChange's `field`."""
    return {
        **{field: str(each) for field, each in shown_player(entry.player, entry.email).items()},
        **entry.answers,
        SECTION: tournament.section_name(entry.section_id),
        STATUS: entry.status.label,
    }


def changes_to(tournament: Tournament, entry: Entry, draft: RowDraft) -> list[FieldChange]:
    old = values_of(tournament, entry)
    labels = LABELS | {each.id: each.name for each in tournament.custom_fields}
    changes = (
        FieldChange(field=field, label=labels[field], old=old.get(field, ""), new=new)
        for field, new in _news(entry, draft, old)
    )
    return [each.but(accepted=each.mark(entry.id) in draft.row.accepted) for each in changes]


def _news(entry: Entry, draft: RowDraft, old: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    if draft.row.reading.has_withdrawn:
        yield STATUS, EntryStatus.WITHDRAWN.label
    elif draft.section and draft.section.id != entry.section_id:
        yield SECTION, draft.section.name
    filed = draft.row.reading.player.but(name=draft.player.name)
    official = {*_official(entry.player), *_official(draft.player, awaited=draft.looking_up)}
    for field, value in (shown_player(filed, draft.email) | draft.answers).items():
        if field not in official and not _says_no_more(field, old.get(field, ""), str(value)):
            yield field, str(value)


def _official(player: PlayerDetails, *, awaited: bool = False) -> Iterator[str]:
    """What a federation keeps up to date is never the file's to change."""
    for federation in FEDERATIONS:
        record = player.record_at(federation)
        if (record and record.ratings) or (awaited and federation in player.federation_ids):
            yield f"{federation}_rating"
        if record and record.title:
            yield "title"


def _says_no_more(field: str, old: str, new: str) -> bool:
    if field == "birth_date":
        return old.startswith(new)  # the year alone
    if field == "nwsrs_id":
        return old.endswith(new)  # its last four characters
    return old.casefold() == new.casefold()
