"""The director says what columns hold, what section names mean and which way round things go."""

from collections.abc import Sequence

from chalicelib.core.errors import Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.rosters import store
from chalicelib.rosters.access import import_in_review
from chalicelib.rosters.batches import all_rows, with_rows
from chalicelib.rosters.column_memory import remember
from chalicelib.rosters.commands import Answers, ColumnAnswer
from chalicelib.rosters.models import Import
from chalicelib.rosters.reading.custom_answers import custom_names
from chalicelib.rosters.reading.layout import CUSTOM, Layout
from chalicelib.rosters.reading.row_reader import RowReader
from chalicelib.rosters.review.look_ups import start_looking_up
from chalicelib.sheets.columns import IGNORE, with_answers
from chalicelib.sheets.reading import SheetRow
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament

_MOST_SECTION_ANSWERS = 300


@rereading
def answer_questions(ctx: Context, import_id: str, command: Answers) -> Import:
    earlier = import_in_review(ctx, import_id)
    tournament = get_tournament(ctx.table, earlier.tournament_id)
    fields = _changed_fields(tournament, earlier.layout, command.columns)
    roster = earlier.revised(
        layout=_layout(earlier.layout, fields, command),
        sections=_sections(tournament, earlier, command),
    )
    following = []
    if roster.layout != earlier.layout:
        reader = RowReader(roster.layout)
        rows = (
            row.but(reading=reader.read(SheetRow(row.number, row.cells), row.corrections))
            for row in all_rows(ctx, earlier)
        )
        roster = with_rows(ctx, roster, rows)
        following = [start_looking_up(ctx, roster)]
    ctx.table.commit(store.save_import(roster), *following)
    remember(ctx, tournament, [each for each in roster.layout.columns if each.number in fields])
    return roster


def _changed_fields(
    tournament: Tournament, layout: Layout, answers: Sequence[ColumnAnswer]
) -> dict[int, str]:
    """A form sends every column. Those that it changes take their field from any that had it."""
    fields: dict[int, str] = {}
    for n, each in enumerate(answers):
        if each.number > len(layout.columns):
            raise Invalid.at(f"columns.{n}.number", "no_such_column", "There is no such column.")
        if not each.field or each.field == layout.columns[each.number - 1].field:
            continue
        if each.field.startswith(CUSTOM) and each.field not in custom_names(tournament):
            raise Invalid.at(f"columns.{n}.field", "no_such_field", "There is no such field.")
        if each.field != IGNORE and each.field in fields.values():
            raise Invalid.at(f"columns.{n}.field", "field_taken", "Another column holds that.")
        fields[each.number] = each.field
    return fields


def _layout(earlier: Layout, fields: dict[int, str], command: Answers) -> Layout:
    orders = {each.number: each.date_order for each in command.columns if each.date_order}
    columns = [
        column.but(date_order=orders[column.number])
        if orders.get(column.number, column.dates_go) != column.dates_go
        else column
        for column in with_answers(earlier.columns, fields)
    ]
    asked = command.surname_first
    return earlier.but(
        columns=columns, surname_first=earlier.surname_first if asked is None else asked
    )


def _sections(tournament: Tournament, roster: Import, command: Answers) -> dict[str, str]:
    sections = roster.sections | {
        each.name or "": tournament.section(each.section_id, field=f"sections.{n}.section_id").id
        for n, each in enumerate(command.sections)
        if each.section_id
    }
    if len(sections) > _MOST_SECTION_ANSWERS:
        message = f"A file can have at most {_MOST_SECTION_ANSWERS} section names of its own."
        raise Invalid.at("sections", "limit_reached", message)
    return sections
