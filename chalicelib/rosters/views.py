from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.gateways.files import UploadForm
from chalicelib.rosters.models import ImportStatus, Row
from chalicelib.rosters.reading import RowState, shown_player
from chalicelib.sheets.columns import Column


class ImportView(View):
    id: str
    tournament_id: str
    filename: str
    status: ImportStatus
    failure: str | None
    columns: list[Column]
    unknown_sections: list[str] = Field(description="Names in the file that need an answer.")
    total_rows: int
    rows_done: int
    imported: int
    created_at: datetime


class NewImportView(ImportView):
    upload: UploadForm


class RowView(View):
    number: int
    state: RowState
    notes: list[str]
    ticked: bool
    player: dict[str, str | int]
    section_id: str | None
    entry_id: str | None

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls.showing(row, row.reading, player=shown_player(row.reading))
