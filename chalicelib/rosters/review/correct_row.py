"""The director's say in one row."""

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.models import find
from chalicelib.gateways.context import Context, rereading
from chalicelib.rosters import store
from chalicelib.rosters.access import import_in_review
from chalicelib.rosters.commands import BY_GRADE, CORRECTABLE, RowChanges
from chalicelib.rosters.matching.official_records import look_up_key
from chalicelib.rosters.matching.section_names import SectionNames
from chalicelib.rosters.models import Import, PossibleMatch, RosterRow, Verdict
from chalicelib.rosters.reading.custom_answers import AnswerReader, custom_names
from chalicelib.rosters.reading.layout import CUSTOM, Layout
from chalicelib.rosters.reading.row_reader import RowReader
from chalicelib.rosters.review.look_ups import start_looking_up
from chalicelib.rosters.review.review_rows import reviewed_row
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


class CellsOffered:
    """What a row's cells hold when the director opens them to type."""

    def __init__(self, tournament: Tournament, layout: Layout) -> None:
        self._fields = tournament.custom_fields
        self._reader = RowReader(layout)
        self._answers = AnswerReader(tournament, layout)

    def of(self, row: RosterRow) -> dict[str, str]:
        typed = self._reader.typed(row.as_filed, row.corrections)
        player = row.reading.player
        return {
            **{field: typed.get(field, "") for field in CORRECTABLE},
            "name": str(player.name) or typed.get("name", ""),
            "title": player.title or typed.get("title", ""),
            **{CUSTOM + f.id: typed.get(self._answers.source(f, typed), "") for f in self._fields},
        }


@rereading
def change_row(ctx: Context, import_id: str, number: int, command: RowChanges) -> Import:
    roster = import_in_review(ctx, import_id)
    batch = store.find_batch(ctx.table, roster, number)
    earlier = next((row for row in batch.rows if row.number == number), None) if batch else None
    if not batch or not earlier:
        raise NotFound("row")
    row = _changed(get_tournament(ctx.table, roster.tournament_id), roster, earlier, command)
    only_ticks = command.ticked and row.but(chosen=earlier.chosen) == earlier
    if only_ticks or command.accept or command.entry_id or command.player_id:
        verdict = reviewed_row(ctx, roster, number).verdict
        if only_ticks and not verdict.can_import:
            raise Conflict("row_not_importable", " ".join(each.text for each in verdict.findings))
        row = _answered(row, verdict, command)
    has_new_ids = look_up_key(row.reading.player) != look_up_key(earlier.reading.player)
    batch = batch.revised(rows=[row if each is earlier else each for each in batch.rows])
    roster = roster.revised()
    ctx.table.commit(
        store.save_import(roster),
        store.save_batch(roster, batch),
        *([start_looking_up(ctx, roster, only_row=number)] if has_new_ids else []),
    )
    return roster


def _answered(row: RosterRow, verdict: Verdict, command: RowChanges) -> RosterRow:
    """Only what the review now asks can be answered, or answered again."""
    for field in command.accept.keys() - {each.field for each in verdict.changes}:
        raise Invalid.at(f"accept.{field}", "no_such_change", "The row no longer changes that.")
    if command.accept:
        row = row.but(accepted=verdict.marks(command.accept))
    if command.entry_id:
        if command.entry_id != verdict.entered_as:
            _check_asked("entry_id", command.entry_id, verdict.may_be_entered)
        row = row.but(entry_id=command.entry_id, not_this_person=False, chosen=None)
    if command.player_id:
        _check_asked("player_id", command.player_id, verdict.may_be_known)
        row = row.but(player_id=command.player_id, new_player=False)
    return row


def _check_asked(field: str, answer: str, candidates: list[PossibleMatch]) -> None:
    if not find(candidates, answer):
        raise Invalid.at(field, "not_a_candidate", "This row is not thought to be that player.")


def _changed(
    tournament: Tournament, roster: Import, row: RosterRow, command: RowChanges
) -> RosterRow:
    if corrections := _corrections(tournament, roster, row, command):
        corrections = row.corrections | corrections
        reading = RowReader(roster.layout).read(row.as_filed, corrections)
        row = row.but(corrections=corrections, reading=reading)
    if command.section_id == BY_GRADE:
        row = row.but(section_id=None)
    elif command.section_id:
        section = tournament.section(command.section_id, field="section_id")
        by_name = SectionNames(tournament, roster.sections).meant_by(row.reading.section)
        row = row.but(section_id=None if section == by_name else section.id)
    if command.not_this_person is not None:
        row = row.but(entry_id=None)
    if command.new_player is not None:
        row = row.but(player_id=None)
    choices = {
        "chosen": command.ticked,
        "not_this_person": command.not_this_person,
        "new_player": command.new_player,
    }
    return row.but(**{name: value for name, value in choices.items() if value is not None})


def _corrections(
    tournament: Tournament, roster: Import, row: RosterRow, command: RowChanges
) -> dict[str, str]:
    """A form sends every cell. Those that it leaves alone go on following their column."""
    answers = {CUSTOM + field_id: cell for field_id, cell in command.answers.items()}
    for field in answers.keys() - custom_names(tournament).keys():
        raise Invalid.at(field, "no_such_field", "There is no such field.")
    offered = CellsOffered(tournament, roster.layout).of(row)
    sent = {field: (cell or "").strip() for field, cell in (command.cells | answers).items()}
    changed = {field: cell for field, cell in sent.items() if cell != offered[field]}
    if "name" in changed and row.reading.player.title:
        changed.setdefault("title", offered["title"])  # it may have stood before the old name
    return changed
