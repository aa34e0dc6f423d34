"""A review laid out as the spreadsheet that it came from."""

from collections.abc import Iterable
from dataclasses import dataclass

from chalicelib.rosters.commands import CORRECTABLE
from chalicelib.rosters.models import RosterRow
from chalicelib.rosters.reading.custom_answers import custom_names
from chalicelib.rosters.reading.findings import RowState, state_of
from chalicelib.rosters.reading.layout import CUSTOM, Layout, RosterColumn
from chalicelib.rosters.reading.row_reader import shown_player
from chalicelib.rosters.review.correct_row import CellsOffered
from chalicelib.rosters.review.review_rows import Reviewed
from chalicelib.sheets.spellings import LABELS
from chalicelib.tournaments.fees.pricing import options_of
from chalicelib.tournaments.form.questions import custom_questions
from chalicelib.tournaments.models import CustomField, FieldType, Tournament


@dataclass(frozen=True)
class GridCell:
    input: str  # its path in RowChanges
    label: str
    stored: str  # what an import would store
    typed: str  # what it was read from
    state: RowState


class Grid:
    def __init__(self, tournament: Tournament, layout: Layout) -> None:
        self._tournament = tournament
        self._layout = layout
        self._offered = CellsOffered(tournament, layout)
        self.labels = LABELS | custom_names(tournament)
        self.built_in = CORRECTABLE

    def offered(self, row: RosterRow) -> dict[str, str]:
        return self._offered.of(row)

    def questions(self, section_id: str | None) -> list[CustomField]:
        return custom_questions(self._tournament, section_id or "", None)

    @property
    def slashed_dates(self) -> list[RosterColumn]:
        """The columns in which the order of day and month matters."""
        custom = (each for each in self._tournament.custom_fields if each.type is FieldType.DATE)
        dated = {"birth_date", *(CUSTOM + each.id for each in custom)}
        return [c for c in self._layout.columns if c.field in dated and c.has_slashed_dates]

    def fee_choices(self, section_id: str | None) -> list[tuple[str, str]]:
        tournament = self._tournament
        options = options_of(tournament, section_id) if section_id else tournament.payment_options
        return [(each.id, f"{each.description}, {each.price}") for each in options]

    def fields(self, rows: Iterable[Reviewed]) -> list[str]:
        """Those that these rows have something in. Any with a fault come first, to be on screen."""
        used = {"name"}
        troubled: set[str] = set()
        for each in rows:
            verdict = each.verdict
            used.update(shown_player(verdict.player, verdict.email))
            used.update(CUSTOM + field_id for field_id in verdict.answers)
            troubled.update(finding.field for finding in verdict.findings if finding.field)
            troubled.update(each.row.corrections)  # so that a column stays put once it is mended
        fields = [f for f in self.labels if f in used | troubled and f != "section"]
        return sorted(fields, key=lambda field: (field != "name", field not in troubled))

    def cells(self, reviewed: Reviewed, fields: Iterable[str]) -> list[GridCell]:
        verdict, typed = reviewed.verdict, self.offered(reviewed.row)
        stored = shown_player(verdict.player, verdict.email)
        stored |= {CUSTOM + field_id: answer for field_id, answer in verdict.answers.items()}
        return [
            GridCell(
                input=field if field.startswith(CUSTOM) else f"cells.{field}",
                label=self.labels[field],
                stored=str(stored.get(field, "")),
                typed=typed.get(field, ""),
                state=state_of(each for each in verdict.findings if each.field == field),
            )
            for field in fields
        ]
