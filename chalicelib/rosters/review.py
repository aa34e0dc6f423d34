"""The review: what each row would become, and the director's say in it."""

from collections.abc import Iterable, Mapping

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.registrations.store import list_entries
from chalicelib.registrations.triggers import settle_lapsed_holds_of
from chalicelib.rosters import store
from chalicelib.rosters.access import import_in_review
from chalicelib.rosters.commands import Answers, Tick
from chalicelib.rosters.matching import Matcher
from chalicelib.rosters.models import Import, ImportStatus, ReviewAgain, Row
from chalicelib.rosters.reading import read_row
from chalicelib.sheets.columns import IGNORE, with_answers
from chalicelib.sheets.reading import SheetRow
from chalicelib.tournaments.store import get_tournament, get_with_seats


def write_review(
    ctx: Context, roster: Import, lines: Iterable[SheetRow], choices: Mapping[int, bool | None]
) -> None:
    settle_lapsed_holds_of(ctx, roster.tournament_id)
    tournament, seats = get_with_seats(ctx.table, roster.tournament_id)
    matcher = Matcher(tournament, seats, list_entries(ctx.table, tournament.id), roster.sections)
    review_id = new_id()
    saving = []
    for line in lines:
        reading, section_id = matcher.match(line.number, read_row(roster.columns, line))
        row = Row(
            import_id=roster.id,
            review_id=review_id,
            number=line.number,
            cells=line.cells,
            reading=reading,
            section_id=section_id,
            chosen=choices.get(line.number),
        )
        saving.append(store.save_row(roster, row))
    ctx.table.put_many(saving)
    reviewed = roster.revised(
        status=ImportStatus.REVIEW,
        review_id=review_id,
        total_rows=len(saving),
        unknown_sections=matcher.unknown_sections,
    )
    ctx.table.commit(store.save_import(reviewed))


@rereading
def answer_questions(ctx: Context, import_id: str, command: Answers) -> Import:
    """Says what columns hold and what section names mean. The rows are then checked again."""
    roster = import_in_review(ctx, import_id)
    tournament = get_tournament(ctx.table, roster.tournament_id)
    sections = {
        each.name or "": tournament.section(each.section_id, field=f"sections.{n}.section_id").id
        for n, each in enumerate(command.sections)
        if each.section_id
    }
    fields: dict[int, str] = {}
    for n, each in enumerate(command.columns):
        if each.number > len(roster.columns):
            raise Invalid.at(f"columns.{n}.number", "no_such_column", "There is no such column.")
        if each.field != IGNORE and each.field in fields.values():
            raise Invalid.at(f"columns.{n}.field", "field_taken", "Another column holds that.")
        if each.field:
            fields[each.number] = each.field
    roster = roster.revised(
        status=ImportStatus.CHECKING,
        columns=with_answers(roster.columns, fields),
        sections=roster.sections | sections,
    )
    ctx.table.commit(store.save_import(roster), post_job(ctx, ReviewAgain(import_id=roster.id)))
    return roster


@rereading
def review_again(ctx: Context, job: ReviewAgain) -> None:
    roster = store.get_import(ctx.table, job.import_id)
    if roster.status is ImportStatus.CHECKING:
        rows = list(store.list_rows(ctx.table, roster))
        lines = [SheetRow(row.number, row.cells) for row in rows]
        write_review(ctx, roster, lines, choices={row.number: row.chosen for row in rows})


@rereading
def tick_row(ctx: Context, import_id: str, number: int, command: Tick) -> Row:
    roster = import_in_review(ctx, import_id)
    row = store.get_row(ctx.table, roster, number)
    if command.ticked and not row.can_import:
        raise Conflict("row_not_importable", " ".join(row.reading.notes))
    row = row.revised(chosen=command.ticked)
    ctx.table.commit(store.save_row(roster, row), store.import_unchanged(roster))
    return row
