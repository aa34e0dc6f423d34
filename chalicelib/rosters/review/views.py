from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.gateways.files import UploadForm
from chalicelib.rosters.models import Import, Link
from chalicelib.rosters.reading.findings import RowState
from chalicelib.rosters.reading.layout import RosterColumn
from chalicelib.rosters.reading.row_reader import shown_player
from chalicelib.rosters.review.review_rows import Reviewed, Summary
from chalicelib.uploads.life_cycle import ImportStatus


class ImportView(View):
    id: str
    tournament_id: str
    filename: str
    status: ImportStatus
    failure: str | None
    remarks: list[str] = Field(description="About the file as a whole.")
    columns: list[RosterColumn]
    surname_first: bool
    total_rows: int
    rows_done: int
    imported: int
    left_out: int
    created_at: datetime

    @classmethod
    def of(cls, roster: Import) -> Self:
        return cls.showing(roster, roster.layout)


class NewImportView(ImportView):
    upload: UploadForm


class SummaryView(View):
    states: dict[RowState, int]
    ticked: int
    looking_up: int = Field(description="Rows whose official ratings are still to come.")
    unknown_sections: list[str] = Field(description="Names in the file that need an answer.")
    never_imported: list[str] = Field(description="Columns of a payment option's custom fields.")

    @classmethod
    def of(cls, summary: Summary, never_imported: list[str]) -> Self:
        states = {state: summary.states[state] for state in RowState}
        return cls.showing(summary, states=states, never_imported=never_imported)


class RowView(View):
    number: int = Field(description="As the spreadsheet counts.")
    state: RowState
    notes: list[str]
    ticked: bool
    player: dict[str, str | int]
    answers: dict[str, str] = Field(description="To custom fields, by their id.")
    section_id: str | None
    link: Link | None = Field(description="The member, or member's child, that it would register.")
    not_this_person: bool
    looking_up: bool
    entry_id: str | None

    @classmethod
    def of(cls, reviewed: Reviewed) -> Self:
        verdict = reviewed.verdict
        section = {"section": verdict.section} if verdict.section else {}
        return cls.showing(
            reviewed,
            verdict,
            reviewed.row,
            notes=[each.text for each in verdict.findings],
            player=shown_player(verdict.player, verdict.email) | section,
        )
