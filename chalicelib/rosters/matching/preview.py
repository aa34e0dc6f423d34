"""How a roster reads on its own, with no tournament and no lookups."""

from collections.abc import Iterable, Iterator

from chalicelib.players.names import fold
from chalicelib.rosters.matching.duplicates import RosterPerson, SeenPlayers, repeat_of
from chalicelib.rosters.reading.findings import is_ticked
from chalicelib.rosters.reading.layout import Layout
from chalicelib.rosters.reading.row_reader import RowReader, RowReading
from chalicelib.sheets.reading import SheetRow


def preview(layout: Layout, rows: Iterable[SheetRow]) -> Iterator[RowReading]:
    reader = RowReader(layout)
    roll = SeenPlayers()
    for row in rows:
        reading = reader.read(row, {})
        findings = list(reading.findings)
        person = RosterPerson.of(reading.player, reading.email, fold(reading.section))
        if person.name and (sighting := roll.find(person)):
            findings.append(repeat_of(sighting, person))
        if is_ticked(findings, chosen=None):
            roll.add(row.number, person)
        yield reading.but(findings=findings)
