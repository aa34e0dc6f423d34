from typing import Annotated, Literal

from pydantic import Field

from chalicelib.core.fields import Id, LongLine, matching
from chalicelib.core.models import Command
from chalicelib.results.files.sheet_headers import LABELS
from chalicelib.results.imports.models import Ranks
from chalicelib.sheets.limits import MOST_COLUMNS, MOST_ROWS

_CHOICES = ", ".join(field for field in LABELS if not field.startswith("round_"))
ResultsField = Annotated[str, matching("|".join(LABELS), f"Choose {_CHOICES} or round_N.")]


class NewResultsImport(Command):
    filename: LongLine = Field(title="file's name")


class ResultsColumn(Command):
    number: int = Field(ge=1, title="column's number")
    field: ResultsField | None = None


class ResultsColumns(Command):
    columns: list[ResultsColumn] = Field([], max_length=MOST_COLUMNS)
    section: LongLine | None = Field(None, description="Which of the file's `sections` to read.")


class LineAnswer(Command):
    start: int = Field(ge=1, title="start number")
    answer: Id | None = Field(
        None, description="An entry's id, `add` to make one, or `keep` to list it without one."
    )


class ResultsAnswers(Command):
    lines: list[LineAnswer] = Field([], max_length=MOST_ROWS)
    others: Literal["add", "keep"] | None = Field(
        None, title="answer for the rest", description="For every line that is still unmatched."
    )
    ranks: Ranks | None = None
