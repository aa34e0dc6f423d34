"""A file's bytes become review records: when it arrives, and again in another tab or encoding."""

from collections.abc import Iterable, Sequence

from chalicelib.gateways.context import Context
from chalicelib.rosters import store
from chalicelib.rosters.batches import all_rows, with_rows
from chalicelib.rosters.column_memory import recall, recall_sections
from chalicelib.rosters.matching.section_names import SectionNames
from chalicelib.rosters.models import Import, RosterRow
from chalicelib.rosters.reading.custom_answers import custom_names
from chalicelib.rosters.reading.open_roster import OpenedRoster, open_roster
from chalicelib.rosters.reading.row_reader import RowReader
from chalicelib.sheets.encodings import Encoding
from chalicelib.tournaments.models import Tournament


def read_first(ctx: Context, tournament: Tournament, roster: Import, data: bytes) -> Import:
    roster, opened = _opened(ctx, tournament, roster, data, (), None)
    if opened.choices.are_open:
        ctx.table.put_many(store.save_file(roster, data))
    return _with_readings(ctx, tournament, roster, map(RosterRow.unread, opened.rows))


def read_again(
    ctx: Context,
    tournament: Tournament,
    earlier: Import,
    tabs: list[str],
    encoding: Encoding | None,
) -> Import:
    """What the director has said of a row stays with it."""
    data = store.get_file(ctx.table, earlier)
    roster, opened = _opened(ctx, tournament, earlier, data, tabs, encoding)
    rows = [RosterRow.unread(each) for each in opened.rows]
    if earlier.choices.encoding:  # the same rows and columns, in other letters
        columns = [
            new.but(field=old.field, date_order=old.date_order)
            for new, old in zip(roster.layout.columns, earlier.layout.columns, strict=True)
        ]
        roster = roster.but(layout=roster.layout.but(columns=columns))
        by_number = {row.number: row for row in all_rows(ctx, earlier)}
        rows = [by_number.get(row.number, row).but(cells=row.cells) for row in rows]
    else:
        said = {_content(row): row for row in all_rows(ctx, earlier)}
        rows = [
            said.pop(_content(row), row).but(number=row.number, cells=row.cells) for row in rows
        ]
    return _with_readings(ctx, tournament, roster, rows)


def _content(row: RosterRow) -> frozenset[str]:
    return frozenset(row.cells) - {"", row.tab}


def _opened(
    ctx: Context,
    tournament: Tournament,
    roster: Import,
    data: bytes,
    tabs: Sequence[str],
    encoding: Encoding | None,
) -> tuple[Import, OpenedRoster]:
    def is_section(tab: str) -> bool:
        answers = roster.sections | recall_sections(ctx, tournament, [tab])
        return bool(SectionNames(tournament, answers).meant_by(tab))

    custom = custom_names(tournament)
    names = list(custom.values())
    opened = open_roster(data, names, tabs=tabs, encoding=encoding, is_section=is_section)
    layout = opened.layout(ctx.now().year, custom, recall(ctx, tournament, opened.header.cells))
    described = roster.but(
        layout=layout.but(surname_first=roster.layout.surname_first),
        remarks=opened.remarks,
        choices=opened.choices,
        total_rows=len(opened.rows),
    )
    return described, opened


def with_new_readings(ctx: Context, tournament: Tournament, roster: Import) -> Import:
    """After its layout has changed."""
    return _with_readings(ctx, tournament, roster, all_rows(ctx, roster))


def _with_readings(
    ctx: Context, tournament: Tournament, roster: Import, rows: Iterable[RosterRow]
) -> Import:
    reader = RowReader(roster.layout)
    named: set[str] = set()

    def read(row: RosterRow) -> RosterRow:
        reading = reader.read(row.as_filed, row.corrections)
        named.add(reading.section)
        return row.but(reading=reading)

    roster = with_rows(ctx, roster, map(read, rows))
    return roster.but(sections=recall_sections(ctx, tournament, named) | roster.sections)
