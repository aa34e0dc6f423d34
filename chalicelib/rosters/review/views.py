from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.gateways.files import UploadForm
from chalicelib.rosters.matching.candidates import entry_described
from chalicelib.rosters.models import FieldChange, Import, Link, PossibleMatch, RowKind
from chalicelib.rosters.reading.findings import RowState
from chalicelib.rosters.reading.layout import RosterColumn
from chalicelib.rosters.reading.open_roster import FileChoices
from chalicelib.rosters.reading.row_reader import shown_player
from chalicelib.rosters.review.review_rows import MissingEntry, Reviewed, Summary
from chalicelib.tournaments.models import Tournament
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
    choices: FileChoices
    payment_option_id: str | None
    fees: dict[str, str]
    total_rows: int
    rows_done: int
    imported: int
    updated: int
    withdrawn: int = Field(description="Of those who were no longer in the file.")
    left_out: int
    created_at: datetime

    @classmethod
    def of(cls, roster: Import) -> Self:
        return cls.showing(roster, roster.layout)


class NewImportView(ImportView):
    upload: UploadForm


class SummaryView(View):
    states: dict[RowState, int]
    kinds: dict[RowKind, int]
    ticked: int
    changes: int
    accepted: int = Field(description="Of the changes.")
    missing: int = Field(description="Entries that are no longer in the file.")
    withdrawing: int = Field(description="Of those who are missing.")
    may_be_known: int = Field(description="Rows that may be players of the club, unanswered.")
    cautions: list[str]
    looking_up: int = Field(description="Rows whose official ratings are still to come.")
    unknown_sections: list[str] = Field(description="Names in the file that need an answer.")
    never_imported: list[str] = Field(description="Columns of a payment option's custom fields.")

    @classmethod
    def of(cls, summary: Summary, never_imported: list[str], cautions: list[str]) -> Self:
        states = {state: summary.states[state] for state in RowState}
        kinds = {kind: summary.kinds[kind] for kind in RowKind}
        return cls.showing(
            summary, states=states, kinds=kinds, never_imported=never_imported, cautions=cautions
        )


class MissingEntryView(View):
    id: str = Field(description="The entry's.")
    name: str
    about: str
    withdraw: bool

    @classmethod
    def of(cls, tournament: Tournament, missing: MissingEntry) -> Self:
        return cls.showing(entry_described(tournament, missing.entry), missing)


class RowView(View):
    number: int = Field(description="As the spreadsheet counts.")
    state: RowState
    kind: RowKind
    notes: list[str]
    ticked: bool
    player: dict[str, str | int]
    answers: dict[str, str] = Field(description="To custom fields, by their id.")
    section_id: str | None
    link: Link | None = Field(description="The member, or member's child, that it would register.")
    contact: str | None = Field(description="The member whose email it has, and whom it is not.")
    not_this_person: bool
    entered_as: str | None = Field(description="The id of the entry that it already has.")
    changes: list[FieldChange] = Field(description="What it would change in that entry.")
    may_be_entered: list[PossibleMatch] = Field(description="Entries that it may be.")
    may_be_known: list[PossibleMatch] = Field(description="Players of the club whom it may be.")
    player_id: str | None
    new_player: bool
    updated: bool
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
