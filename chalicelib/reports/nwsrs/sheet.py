"""Number, last name, first name and ID, then a result and an opponent for each round. No I/O."""

from collections.abc import Sequence

from chalicelib.players.names import parse_name
from chalicelib.reports.event import Files, ReportedEvent, ReportedSection, files_named
from chalicelib.reports.lines import as_listed
from chalicelib.reports.nwsrs.ids import NwsrsIds
from chalicelib.reports.result_letters import letter_and_opponent
from chalicelib.sheets.writing import write_csv
from chalicelib.tournaments.formats import RatingBody


def write_sheets(event: ReportedEvent, sections: Sequence[ReportedSection]) -> Files:
    ids = NwsrsIds(sections)
    return files_named([(section, _sheet(event, section, ids)) for section in sections], "csv")


def _sheet(event: ReportedEvent, section: ReportedSection, ids: NwsrsIds) -> bytes:
    table = as_listed(event, section.table, RatingBody.NWSRS)
    rounds = range(1, table.rounds + 1)
    headers = (f"Round {number} {what}" for number in rounds for what in ("result", "opponent"))
    rows: list[list[object]] = [["Number", "Last name", "First name", "ID", *headers, "Notes"]]
    for line in table.players:
        name = parse_name(line.name)
        family = f"{name.family} {name.suffix}".rstrip()
        games = (cell for number in rounds for cell in letter_and_opponent(line.game(number)))
        rows.append([line.start, family, name.given, ids.of(line), *games, ids.note_on(line)])
    return write_csv(rows)
