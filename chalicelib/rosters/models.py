from datetime import datetime, timedelta
from enum import StrEnum
from typing import ClassVar

from chalicelib.core.models import Actor, Record
from chalicelib.outbox.models import Job
from chalicelib.rosters.reading import Reading, RowState
from chalicelib.sheets.columns import Column

MOST_BYTES = 5 * 1024 * 1024
UPLOAD_TIME = timedelta(minutes=15)
KEPT_FOR = timedelta(days=30)  # the bucket's lifecycle rule says the same


class ImportStatus(StrEnum):
    UPLOADING = "uploading"
    CHECKING = "checking"
    REVIEW = "review"
    IMPORTING = "importing"
    DONE = "done"
    FAILED = "failed"


class Import(Record):
    id: str
    tournament_id: str
    filename: str
    status: ImportStatus = ImportStatus.UPLOADING
    failure: str | None = None
    created_at: datetime
    # Each review writes its rows under a new id, so a half-written one is never seen.
    review_id: str | None = None
    columns: list[Column] = []
    sections: dict[str, str] = {}  # the director's answers: section id by the file's name for it
    unknown_sections: list[str] = []
    total_rows: int = 0
    rows_done: int = 0
    imported: int = 0
    importer: Actor | None = None


class Row(Record):
    import_id: str
    review_id: str
    number: int
    cells: list[str]
    reading: Reading
    section_id: str | None = None
    chosen: bool | None = None  # None until the director ticks or unticks it
    entry_id: str | None = None  # set in the transaction that imports it

    @property
    def can_import(self) -> bool:
        return self.reading.state in (RowState.READY, RowState.WARNING)

    @property
    def ticked(self) -> bool:
        return self.can_import and (
            not self.reading.has_left if self.chosen is None else self.chosen
        )


class TournamentImport(Record):
    """Lists an import under its tournament."""

    import_id: str


class ReviewAgain(Job):
    kind: ClassVar[str] = "review_again"

    import_id: str


class ImportRows(Job):
    kind: ClassVar[str] = "import_rows"

    import_id: str
    cursor: str | None = None
    rows_before: int = 0
