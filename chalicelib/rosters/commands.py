from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from chalicelib.core.fields import Id, LongLine, matching
from chalicelib.core.models import Command
from chalicelib.rosters.reading.row_reader import NOT_STORED
from chalicelib.sheets.columns import IGNORE
from chalicelib.sheets.dates import DateOrder
from chalicelib.sheets.encodings import Encoding
from chalicelib.sheets.limits import MOST_COLUMNS
from chalicelib.sheets.spellings import LABELS
from chalicelib.tournaments.models import MOST_CUSTOM_FIELDS

CORRECTABLE = [field for field in LABELS if field not in NOT_STORED and field != IGNORE]

BY_GRADE = "by-grade"  # in place of a section's id, for rows that name no section

ColumnField = Annotated[
    str,
    matching(
        "|".join([*LABELS, r"answers\.[\w-]{1,64}"]),
        f"Choose one of: {', '.join(LABELS)}, or answers.ID for a custom field.",
    ),
]
CellField = Annotated[
    str, matching("|".join(CORRECTABLE), f"Choose one of: {', '.join(CORRECTABLE)}.")
]
Cell = Annotated[str, Field(max_length=5000)]


class NewImport(Command):
    filename: LongLine = Field(title="file's name")
    by_grade: bool = Field(False, description="Places the rows that name no section by grade.")


class ColumnAnswer(Command):
    number: int = Field(ge=1, title="column's number")
    field: ColumnField | None = None
    date_order: DateOrder | None = Field(None, description="For dates such as 03/04/2015.")


class SectionAnswer(Command):
    name: str | None = Field(None, max_length=120, description="As in the file. Null is blank.")
    section_id: Id | None = Field(None, description=f"For the blank name, also `{BY_GRADE}`.")


class Answers(Command):
    """What is left out, or null, stays as it is."""

    columns: list[ColumnAnswer] = Field([], max_length=MOST_COLUMNS)
    sections: list[SectionAnswer] = Field([], max_length=1000)
    surname_first: bool | None = Field(None, description="In names that have no comma.")
    tabs: list[LongLine] = Field([], max_length=100, description="The workbook's tabs to read.")
    encoding: Encoding | None = Field(None, description="Where the import has one in `choices`.")
    payment_option_id: Id | None = Field(
        None, description="Sets what new entries owe. Here null is no fee."
    )
    fees: dict[Id, Annotated[str | None, Field(max_length=64)]] = Field(
        {}, max_length=200, description="The same for one section's rows, by its id."
    )


class RowChanges(Command):
    """What is left out stays as it is. A null or empty cell is cleared."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    ticked: bool | None = None
    cells: dict[CellField, Cell | None] = Field({}, description="By field, as in a file.")
    answers: dict[Id, Cell | None] = Field(
        {}, max_length=MOST_CUSTOM_FIELDS, description="To custom fields, by their id."
    )
    section_id: Id | None = Field(
        None, description=f"Moves this one player. `{BY_GRADE}` undoes that."
    )
    not_this_person: bool | None = Field(
        None, description="Undoes a match with a member, an entry or an earlier row."
    )
    entry_id: Id | None = Field(None, description="Says which of `may_be_entered` it is.")
    player_id: Id | None = Field(None, description="Says which of `may_be_known` it is.")
    new_player: bool | None = Field(None, description="Says that it is none of `may_be_known`.")
    accept: dict[Id, bool] = Field({}, max_length=200, description="Its `changes`, by `field`.")


class AcceptUpdates(Command):
    accept: Literal["all", "changes", "withdrawals", "none"] | None = Field(
        None, description="Every row's changes, withdrawing all who are missing, both or neither."
    )
    withdraw: dict[Id, bool] = Field(
        {}, max_length=1000, description="Those who are missing, by their entry's id."
    )


class CommitImport(Answers):
    """Any answers are taken first."""

    send_confirmations: bool = Field(False, description="To each player who has an email address.")
