"""A row's answers to the tournament's custom fields."""

from collections.abc import Mapping

from chalicelib.rosters.reading.cells import is_not_applicable
from chalicelib.rosters.reading.findings import Finding, error, quoted, warning
from chalicelib.rosters.reading.layout import CUSTOM, Layout
from chalicelib.sheets.dates import DateOrder, read_date
from chalicelib.sheets.numbers import plain_number
from chalicelib.tournaments.form.answers import NO, read_answer
from chalicelib.tournaments.form.questions import custom_questions
from chalicelib.tournaments.models import CustomField, FieldType, Tournament

_YEARS_AHEAD = 20  # how far into the future a two-digit year may reach


def custom_names(tournament: Tournament) -> dict[str, str]:
    """Each custom field's name, by what a column calls it."""
    return {CUSTOM + each.id: each.name for each in tournament.custom_fields}


def never_imported(tournament: Tournament, layout: Layout) -> list[str]:
    """The columns of fields that belong to a payment option, which only its buyers are asked."""
    placed = layout.placed
    return [
        placed[CUSTOM + each.id].header or each.name
        for each in tournament.custom_fields
        if each.payment_option_id and CUSTOM + each.id in placed
    ]


class AnswerReader:
    def __init__(self, tournament: Tournament, layout: Layout) -> None:
        self._tournament = tournament
        self._latest_year = layout.this_year + _YEARS_AHEAD
        self._orders = {field: column.dates_go for field, column in layout.placed.items()}
        # Each section may have its own "Shirt size", and a file has one column for them all.
        self._sources = {
            field.id: [
                CUSTOM + each.id
                for each in [field, *tournament.custom_fields]
                if each is field or _are_counterparts(each, field)
            ]
            for field in tournament.custom_fields
        }

    def source(self, field: CustomField, typed: Mapping[str, str]) -> str:
        """Which of a row's cells answers the field."""
        sources = self._sources[field.id]
        return next((each for each in sources if each in typed), sources[0])

    def read(
        self, section_id: str, typed: Mapping[str, str]
    ) -> tuple[dict[str, str], list[Finding]]:
        answers, findings = {}, []
        for field in custom_questions(self._tournament, section_id, None):
            source = self.source(field, typed)
            cell = typed.get(source, "")
            try:
                answer = self._answer(field, cell, self._orders.get(source, DateOrder.MONTH_FIRST))
            except ValueError as refusal:
                findings.append(error(f"{field.name} {quoted(cell)}: {refusal}", CUSTOM + field.id))
                continue
            if answer:
                answers[field.id] = answer
            if field.required and (not answer or (field.type, answer) == (FieldType.CHECKBOX, NO)):
                findings.append(still_to_ask(field.name, CUSTOM + field.id))
        return answers, findings

    def _answer(self, field: CustomField, cell: str, order: DateOrder | None) -> str:
        is_a_choice = any(cell.casefold() == choice.casefold() for choice in field.choices)
        if is_not_applicable(cell) and not is_a_choice:
            return ""
        if field.type is FieldType.DATE:
            cell = read_date(cell, order, latest_year=self._latest_year).isoformat()
        return read_answer(field, plain_number(cell) if field.type is FieldType.NUMBER else cell)


def _are_counterparts(one: CustomField, other: CustomField) -> bool:
    in_two_sections = len({one.section_id, other.section_id} - {None}) == 2
    return one.name == other.name and in_two_sections and not one.payment_option_id


def still_to_ask(label: str, field: str) -> Finding:
    return warning(f"{label} is required. Ask the player for it later.", field)
