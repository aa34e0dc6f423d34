"""What a row's section asks of it, and whether that section has a seat."""

from collections.abc import Mapping

from chalicelib.registrations.models import Entry
from chalicelib.rosters.matching.row_draft import RowDraft
from chalicelib.rosters.reading.custom_answers import AnswerReader, still_to_ask
from chalicelib.rosters.reading.findings import error, quoted, warning
from chalicelib.rosters.reading.layout import Layout
from chalicelib.rosters.reading.row_reader import RowReader
from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.form.questions import built_in_questions
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.seats import Seats
from chalicelib.tournaments.suggest_section import is_settled_by_grade


class SectionChecks:
    def __init__(self, tournament: Tournament, layout: Layout, seats: Mapping[str, Seats]) -> None:
        self._tournament = tournament
        self._reader = RowReader(layout)
        self._answers = AnswerReader(tournament, layout)
        self._seats = seats
        self._left = {key: _seats_left(tournament, each) for key, each in seats.items()}
        self._required = {
            section.id: [each for each in built_in_questions(section, None) if each.required]
            for section in tournament.sections
        }

    def read_answers(self, draft: RowDraft) -> None:
        row = draft.row
        if not draft.section:
            named = row.reading.section
            meant = f"{quoted(named)} means" if named else "this player is in"
            draft.findings.append(error(f"Say which section {meant}.", "section"))
        elif self._tournament.custom_fields:
            typed = self._reader.typed(row.as_filed, row.corrections)
            draft.answers, findings = self._answers.read(draft.section.id, typed)
            draft.findings += findings

    def check_fit(self, draft: RowDraft) -> None:
        if not (section := draft.section):
            return
        saved = draft.member.profile.details if draft.member else draft.player
        draft.findings += [
            still_to_ask(question.label, question.field)
            for question in self._required[section.id]
            if not getattr(draft.player, question.field) and not getattr(saved, question.field)
        ]
        draft.findings += [
            warning(f"{section.name} is for players who are {words}.", "section")
            for words in unmet_rules(section, draft.player, self._tournament.starts_on).values()
        ]
        if draft.goes_by_grade and not is_settled_by_grade(section, draft.player):
            note = f"Check that {section.name} is right. A grade alone does not settle it."
            draft.findings.append(warning(note, "section"))

    def take_seat(self, draft: RowDraft) -> None:
        if not (section := draft.section) or (left := self._left[section.id]) is None:
            return
        self._left[section.id] = left - 1
        if left <= 0:
            draft.beyond_capacity = True
            what = "Leave the row selected to go" if draft.ticked else "This move goes"
            note = f"{section.name} has no seat left. {what} over its limit."
            draft.findings.append(warning(note, "section"))

    def free_seat(self, entry: Entry) -> None:
        """A seat that someone waits for is theirs, and one beyond the limit is nobody's."""
        left, seats = self._left.get(entry.section_id), self._seats.get(entry.section_id)
        if left is None or not seats or not entry.has_seat:
            return
        if not seats.waiting and seats.taken <= (seats.capacity or 0):
            self._left[entry.section_id] = left + 1


def _seats_left(tournament: Tournament, seats: Seats) -> int | None:
    """Where entry is by the round, an import enters players for every round."""
    if not tournament.per_round or seats.capacity is None:
        return seats.left
    return min(seats.left_in_round(n) or 0 for n in range(1, (tournament.rounds or 1) + 1))
