from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.gateways.files import UploadForm
from chalicelib.results.figures import Figure
from chalicelib.results.imports.matching import MatchedBy
from chalicelib.results.imports.models import Ranks
from chalicelib.results.imports.review import Review
from chalicelib.sheets.columns import SheetColumn
from chalicelib.uploads.life_cycle import ImportStatus


class _UploadView(View):
    id: str
    tournament_id: str
    section_id: str
    filename: str
    status: ImportStatus
    created_at: datetime


class NewResultsImportView(_UploadView):
    upload: UploadForm


class ResultsLineView(View):
    start: int
    name: str
    rating: int | None
    points: Figure
    answer: str | None = Field(description="An entry's id, `add` or `keep`. Null needs one.")
    matched_by: MatchedBy | None


class ResultsImportView(_UploadView):
    failure: str | None
    question: str | None = Field(description="Why a spreadsheet's columns need explaining.")
    columns: list[SheetColumn]
    sections: list[str] = Field(description="The file's own, if it holds more than one.")
    section: str | None = Field(description="Which of those was read.")
    warnings: list[str]
    changes: list[str] = Field(description="Against the results that it replaces.")
    has_ranks: bool
    ranks: Ranks
    lines: list[ResultsLineView] = Field(description="Empty once it is done.")

    @classmethod
    def of(cls, review: Review) -> Self:
        reading, lines = review.upload.reading, []
        for line in review.lines:
            answer, by = review.matches.get(line.start, (None, None))
            points = reading.table.points_of(line)
            lines.append(ResultsLineView.showing(line, points=points, answer=answer, matched_by=by))
        return cls.showing(review, review.upload, reading, lines=lines)
