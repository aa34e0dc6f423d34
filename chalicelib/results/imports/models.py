from enum import StrEnum
from typing import ClassVar

from chalicelib.core.models import Actor, Record
from chalicelib.outbox.models import Job
from chalicelib.results.crosstable import Crosstable
from chalicelib.results.files.checks import FileReading, has_usable_ranks
from chalicelib.results.packing import Packed
from chalicelib.uploads.life_cycle import ImportStatus, UploadedFile

# What can be said of a line, besides an entry's id.
ADD = "add"
KEEP = "keep"  # in the standings, without an entry


class Ranks(StrEnum):
    FILE = "file"
    COMPUTED = "computed"


class Upload(Packed, UploadedFile):
    """A results file on its way in. Nothing else changes until it is committed."""

    format: int = 2
    tournament_id: str
    section_id: str
    reading: FileReading = FileReading(Crosstable())
    answers: dict[int, str] = {}  # by start number; every line has one once it is committed
    ranks: Ranks = Ranks.COMPUTED
    committed_by: Actor | None = None
    changes: list[str] = []


class TournamentUpload(Record):
    """Lists an upload under its tournament."""

    upload_id: str


class Added(Record):
    """Commits with the entry that is made for a line, so that no line is added twice."""

    start: int
    entry_id: str | None = None
    refusal: str | None = None


class ImportResults(Job):
    kind: ClassVar[str] = "import_results"

    upload_id: str


def under_review(upload: Upload, reading: FileReading) -> Upload:
    # With no games there is nothing to break a tie with, except the places that the file gives.
    needs_its_ranks = not reading.table.rounds_paired and has_usable_ranks(reading.table)
    return upload.revised(
        status=ImportStatus.REVIEW,
        reading=reading,
        answers={},
        ranks=Ranks.FILE if needs_its_ranks else Ranks.COMPUTED,
    )
