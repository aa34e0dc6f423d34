from collections.abc import Mapping
from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from chalicelib.core.ids import digest
from chalicelib.core.models import Actor, Record, Value
from chalicelib.outbox.models import Job
from chalicelib.players.models import PlayerDetails
from chalicelib.players.names import PersonName
from chalicelib.ratings.findings import Findings
from chalicelib.rosters.commands import BY_GRADE
from chalicelib.rosters.reading.findings import Finding, RowState, can_import, state_of
from chalicelib.rosters.reading.layout import Layout
from chalicelib.rosters.reading.open_roster import FileChoices
from chalicelib.rosters.reading.row_reader import RowReading
from chalicelib.sheets.reading import SheetRow
from chalicelib.uploads.life_cycle import UploadedFile

SECTION, STATUS = "section", "status"  # the changes that move a seat
_UNREAD = RowReading(player=PlayerDetails(name=PersonName(family="")))


class Import(UploadedFile):
    """Every change to the review revises this, so that none is lost to another."""

    format: int = 2
    tournament_id: str
    remarks: list[str] = []
    layout: Layout = Layout()
    sections: dict[str, str] = {}  # the director's answers: section id by the file's name for it
    choices: FileChoices = FileChoices()
    payment_option_id: str | None = None  # what new entries owe, unless their section is in `fees`
    fees: dict[str, str] = {}
    withdrawing: list[str] = []  # entries that are no longer in the file
    # When all rows change they are written under a new id, so a half-written set is never seen.
    review_id: str | None = None
    total_rows: int = 0

    importer: Actor | None = None
    send_confirmations: bool = False
    roster_id: str | None = None  # the first import of the list of which this is a newer version
    withdrawn: int = 0
    done_through: int = 0  # a row's number
    rows_done: int = 0
    imported: int = 0
    updated: int = 0

    @property
    def left_out(self) -> int:
        return self.rows_done - self.imported - self.updated

    @property
    def is_by_grade(self) -> bool:
        return self.sections.get("") == BY_GRADE

    def fee_for(self, section_id: str | None) -> str | None:
        return self.fees.get(section_id or "", self.payment_option_id)


class Link(Value):
    """The club member, or member's child, whom a row is taken to be."""

    profile_id: str
    name: str
    managed: bool


class RowKind(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    UNCHANGED = "unchanged"
    UNSURE = "unsure"  # it may be someone who is entered, so the director is asked
    LEFT_OUT = "left_out"  # no player, or one who is higher up in the file


class PossibleMatch(Value):
    """An entry, or a player of the club, whom a row may be."""

    id: str
    name: str
    about: str


class FieldChange(Value):
    field: str = Field(description="A roster's field, or a custom field's id.")
    label: str
    old: str
    new: str
    accepted: bool = False

    def mark(self, entry_id: str | None) -> str:
        """What is accepted is this very change. If either value moves, it is asked again."""
        return digest(str(entry_id), self.field, self.old, self.new)[:12]


class Verdict(Value):
    """What a row would become in this tournament."""

    player: PlayerDetails
    email: str | None = None
    section_id: str | None = None
    section: str = ""  # its name, or else the file's word for it
    answers: dict[str, str] = {}
    link: Link | None = None
    contact: str | None = None  # the member whose address it has, and whom it is not
    findings: list[Finding] = []
    ticked: bool = False  # it makes a new entry
    entered_as: str | None = None  # an entry's id
    changes: list[FieldChange] = []
    may_be_entered: list[PossibleMatch] = []
    may_be_known: list[PossibleMatch] = []
    player_id: str | None = None
    other_than: list[str] = []
    can_disown: bool = False  # a match was made that "not this person" would undo
    beyond_capacity: bool = False
    looking_up: bool = False

    @property
    def state(self) -> RowState:
        return state_of(self.findings)

    @property
    def can_import(self) -> bool:
        return can_import(self.findings)

    @property
    def kind(self) -> RowKind:
        if self.entered_as:
            return RowKind.CHANGED if self.changes else RowKind.UNCHANGED
        if self.may_be_entered:
            return RowKind.UNSURE
        return RowKind.LEFT_OUT if self.state is RowState.SKIPPED else RowKind.NEW

    @property
    def asks_the_club(self) -> bool:
        """Whether it has yet to be told if it is one of the club's players."""
        answered = {self.player_id, *self.other_than}
        return bool(self.may_be_known) and answered.isdisjoint(c.id for c in self.may_be_known)

    @property
    def accepted(self) -> list[FieldChange]:
        return [each for each in self.changes if each.accepted]

    def marks(self, wanted: Mapping[str, bool]) -> list[str]:
        """Of the changes that are accepted, once these fields' are as wanted."""
        accepted = (each for each in self.changes if wanted.get(each.field, each.accepted))
        return [each.mark(self.entered_as) for each in accepted]

    @property
    def overrides(self) -> dict[str, bool]:
        """The review has warned of these, and the director went on."""
        return {"exceed_capacity": self.beyond_capacity, "override_eligibility": True}


class RosterRow(Value):
    number: int
    cells: list[str]
    hidden: bool = False
    tab: str = ""
    reading: RowReading
    # The director's say.
    corrections: dict[str, str] = {}  # by field
    section_id: str | None = None
    chosen: bool | None = None  # None until they tick or untick it
    not_this_person: bool = False
    entry_id: str | None = None  # the entry that it is
    player_id: str | None = None  # the club's player whom it is
    new_player: bool = False  # it is none of those whom it was asked about
    accepted: list[str] = []  # the marks of changes
    # Until Import is pressed, it is worked out afresh each time, as the tournament then stands.
    verdict: Verdict | None = None

    @classmethod
    def unread(cls, row: SheetRow) -> "RosterRow":
        return cls(
            number=row.number, cells=row.cells, hidden=row.hidden, tab=row.tab, reading=_UNREAD
        )

    @property
    def names_no_section(self) -> bool:
        return not (self.section_id or self.reading.section)

    @property
    def as_filed(self) -> SheetRow:
        return SheetRow(self.number, self.cells, self.hidden, self.tab)


class Batch(Record):
    """Neighbouring rows, stored together so that a long file is a few writes and one Query."""

    format: int = 2
    rows: list[RosterRow]

    @property
    def last(self) -> int:
        return self.rows[-1].number


class LookUps(Record):
    """What the federations have said so far about one batch's players."""

    format: int = 2
    last: int
    found: dict[str, Findings] = {}  # by look_up_key
    given_up: bool = False


class RowOutcome(Record):
    """Commits with the row's entry, and only if the row has none yet."""

    format: int = 2
    number: int
    entry_id: str | None = None
    updated: bool = False
    refusal: str | None = None


class TournamentImport(Record):
    """Lists an import under its tournament."""

    import_id: str


class ColumnMemory(Record):
    """What a club last said that a header means."""

    header_key: str
    field: str | None = None
    custom_name: str | None = None  # a custom field has another id in each tournament


class SectionMemory(Record):
    """What a club last said that a file's name for a section means."""

    filed_as: str
    section_name: str  # a section has another id in each tournament


class FilePart(Record):
    """A file is kept during its review if it may have to be read another way."""

    base64: str


class LookUpRows(Job):
    kind: ClassVar[str] = "look_up_rows"

    import_id: str
    review_id: str
    from_row: int = 1
    onward: bool = True  # to the batches after that row's
    fruitless: int = 0  # runs in a row that got no answer


class ImportRows(Job):
    kind: ClassVar[str] = "import_rows"

    import_id: str
    looks_up: bool = True
