from typing import Annotated

from pydantic import Field

from chalicelib.core.fields import Id, LongLine, matching
from chalicelib.core.models import Command
from chalicelib.rosters.headers import LABELS

RosterField = Annotated[str, matching("|".join(LABELS), f"Choose one of: {', '.join(LABELS)}.")]


class NewImport(Command):
    filename: LongLine = Field(title="file's name")


class ColumnAnswer(Command):
    number: int = Field(ge=1, title="column's number")
    field: RosterField | None = None


class SectionAnswer(Command):
    name: str | None = Field(None, max_length=120, description="As in the file. Null is blank.")
    section_id: Id | None = None


class Answers(Command):
    columns: list[ColumnAnswer] = Field([], max_length=200)
    sections: list[SectionAnswer] = Field([], max_length=200)


class Tick(Command):
    ticked: bool
