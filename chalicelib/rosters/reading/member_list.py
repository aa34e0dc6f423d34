"""A club's list of members: a roster, with a column for the day that each one ends. No I/O."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from chalicelib.rosters.reading.findings import RowState, quoted
from chalicelib.rosters.reading.layout import Layout
from chalicelib.rosters.reading.open_roster import OpenedRoster, open_roster
from chalicelib.rosters.reading.row_reader import RowReader, RowReading
from chalicelib.sheets.columns import IGNORE, header_words, with_answers
from chalicelib.sheets.dates import DateOrder, can_only_be_day_first, read_date

ENDS = "expires_on"
FIELDS = ["name", "first_name", "last_name", "email", "uscf_id", "fide_id", "nwsrs_id"]
FIELDS += ["birth_date", "gender", "team"]
_ABOUT_THE_END = re.compile(r"\b(exp\w*|end|ends|until|through|thru|valid|renewal|due|paid to)\b")
_A_FEDERATIONS = re.compile(r"uscf|us chess|uschess|fide|nwsrs")
_YEARS_AHEAD = 50  # of a two-digit year


@dataclass(frozen=True)
class MemberRow:
    number: int
    reading: RowReading
    ends_on: date | None
    problem: str | None  # why it cannot be imported

    @property
    def warnings(self) -> list[str]:
        return [each.text for each in self.reading.findings if each.state is RowState.WARNING]


class MemberList:
    def __init__(
        self, data: bytes, today: date, answers: Mapping[int, str], order: DateOrder | None
    ) -> None:
        self.opened: OpenedRoster = open_roster(data)
        self._today = today
        guessed = self.opened.layout(today.year, custom={}, remembered={}).columns
        kept = [each if each.field in FIELDS else each.but(field=IGNORE) for each in guessed]
        ends = {each.number: ENDS for each in kept if _is_about_the_end(each.header)}
        self.columns = with_answers(with_answers(kept, dict(list(ends.items())[:1])), answers)
        self._ends = next((each.number for each in self.columns if each.field == ENDS), None)
        cells = [row.cell(self._ends) for row in self.opened.rows] if self._ends else []
        is_day_first = any(map(can_only_be_day_first, cells))
        self.order = order or (DateOrder.DAY_FIRST if is_day_first else DateOrder.MONTH_FIRST)

    def rows(self, usual_end: date | None) -> Iterator[MemberRow]:
        columns = [each.but(date_order=self.order) for each in self.columns if each.field != ENDS]
        reader = RowReader(Layout(columns=columns, this_year=self._today.year))
        for row in self.opened.rows:
            reading = reader.read(row, {})
            ends_on, problem = self._end(row.cell(self._ends) if self._ends else "", usual_end)
            stops = (f.text for f in reading.findings if f.state is not RowState.WARNING)
            yield MemberRow(row.number, reading, ends_on, next(stops, problem))

    def _end(self, cell: str, usual: date | None) -> tuple[date | None, str | None]:
        if not cell:
            return usual, None if usual else "It has no last day."
        try:
            day = read_date(cell, self.order, latest_year=self._today.year + _YEARS_AHEAD)
        except ValueError as refusal:
            return None, f"Last day {quoted(cell)}: {refusal}"
        if not 1970 <= day.year <= 2200:
            return None, f"Last day {quoted(cell)}: Check the year."
        return day, None


def _is_about_the_end(header: str) -> bool:
    words = " ".join(header_words(header))
    return bool(_ABOUT_THE_END.search(words)) and not _A_FEDERATIONS.search(words)
