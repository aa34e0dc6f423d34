"""The director says what columns hold, what section names mean, and how else to read the file."""

from collections.abc import Sequence

from chalicelib.core.errors import Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.registrations.directing.admission import any_option
from chalicelib.rosters import store
from chalicelib.rosters.access import import_in_review
from chalicelib.rosters.column_memory import remember, remember_sections
from chalicelib.rosters.commands import BY_GRADE, Answers, ColumnAnswer
from chalicelib.rosters.models import Import
from chalicelib.rosters.reading.custom_answers import custom_names
from chalicelib.rosters.reading.layout import CUSTOM, Layout
from chalicelib.rosters.review.look_ups import start_looking_up
from chalicelib.rosters.review.read_file import read_again, with_new_readings
from chalicelib.sheets.columns import IGNORE, with_answers
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament

_MOST_SECTION_ANSWERS = 300


@rereading
def answer_questions(ctx: Context, import_id: str, command: Answers) -> Import:
    earlier = import_in_review(ctx, import_id)
    tournament = get_tournament(ctx.table, earlier.tournament_id)
    fields = _changed_fields(tournament, earlier.layout, command.columns)
    roster = _with_fees(tournament, earlier, command).but(
        layout=_layout(earlier.layout, fields, command),
        sections=_sections(tournament, earlier, command),
    )
    tabs, encoding = _tabs(earlier, command), command.encoding or earlier.choices.encoding
    remember(ctx, tournament, [each for each in roster.layout.columns if each.number in fields])
    remember_sections(ctx, tournament, dict(roster.sections.items() - earlier.sections.items()))
    if tabs != earlier.choices.tabs_read or encoding != (earlier.choices.encoding or encoding):
        roster = read_again(ctx, tournament, roster, tabs, encoding)
    elif roster.layout != earlier.layout:
        roster = with_new_readings(ctx, tournament, roster)
    elif roster == earlier:
        return roster
    roster = roster.revised()
    following = [start_looking_up(ctx, roster)] if roster.review_id != earlier.review_id else []
    ctx.table.commit(store.save_import(roster), *following)
    return roster


def _tabs(roster: Import, command: Answers) -> list[str]:
    if unknown := set(command.tabs) - set(roster.choices.tabs):
        raise Invalid.at("tabs", "no_such_tab", f"The file has no tab “{min(unknown)}”.")
    return [
        each for each in roster.choices.tabs if each in command.tabs
    ] or roster.choices.tabs_read


def _with_fees(tournament: Tournament, roster: Import, command: Answers) -> Import:
    if "payment_option_id" in command.model_fields_set:
        any_option(tournament, command.payment_option_id)
        roster = roster.but(payment_option_id=command.payment_option_id, fees={})
    for section_id, option_id in command.fees.items():
        tournament.section(section_id, field=f"fees.{section_id}")
        any_option(tournament, option_id)
    fees = {section: option for section, option in (roster.fees | command.fees).items() if option}
    return roster.but(fees=fees)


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
        each.name or "": BY_GRADE
        if each.section_id == BY_GRADE and not each.name
        else tournament.section(each.section_id, field=f"sections.{n}.section_id").id
        for n, each in enumerate(command.sections)
        if each.section_id
    }
    if len(sections) > _MOST_SECTION_ANSWERS:
        message = f"A file can have at most {_MOST_SECTION_ANSWERS} section names of its own."
        raise Invalid.at("sections", "limit_reached", message)
    return sections
