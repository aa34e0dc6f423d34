from typing import ClassVar

from chalicelib.core.models import Actor, Record, Value
from chalicelib.outbox.models import Job
from chalicelib.players.models import PlayerDetails
from chalicelib.ratings.findings import Findings
from chalicelib.rosters.reading.findings import Finding, RowState, can_import, state_of
from chalicelib.rosters.reading.layout import Layout
from chalicelib.rosters.reading.row_reader import RowReading
from chalicelib.uploads.life_cycle import UploadedFile


class Import(UploadedFile):
    """Every change to the review revises this, so that none is lost to another."""

    tournament_id: str
    remarks: list[str] = []
    layout: Layout = Layout()
    sections: dict[str, str] = {}  # the director's answers: section id by the file's name for it
    # When all rows change they are written under a new id, so a half-written set is never seen.
    review_id: str | None = None
    total_rows: int = 0

    importer: Actor | None = None
    send_confirmations: bool = False
    done_through: int = 0  # a row's number
    rows_done: int = 0
    imported: int = 0

    @property
    def left_out(self) -> int:
        return self.rows_done - self.imported


class Link(Value):
    """The club member, or member's child, whom a row is taken to be."""

    profile_id: str
    name: str
    managed: bool


class Verdict(Value):
    """What a row would become in this tournament."""

    player: PlayerDetails
    email: str | None = None
    section_id: str | None = None
    section: str = ""  # its name, or else the file's word for it
    answers: dict[str, str] = {}
    link: Link | None = None
    findings: list[Finding] = []
    ticked: bool = False
    can_disown: bool = False  # a match was made that "not this person" would undo
    beyond_capacity: bool = False
    looking_up: bool = False

    @property
    def state(self) -> RowState:
        return state_of(self.findings)

    @property
    def can_import(self) -> bool:
        return can_import(self.findings)


class RosterRow(Value):
    number: int
    cells: list[str]
    reading: RowReading
    # The director's say.
    corrections: dict[str, str] = {}  # by field
    section_id: str | None = None
    chosen: bool | None = None  # None until they tick or untick it
    not_this_person: bool = False
    # Until Import is pressed, it is worked out afresh each time, as the tournament then stands.
    verdict: Verdict | None = None


class Batch(Record):
    """Neighbouring rows, stored together so that a long file is a few writes and one Query."""

    rows: list[RosterRow]

    @property
    def last(self) -> int:
        return self.rows[-1].number


class LookUps(Record):
    """What the federations have said so far about one batch's players."""

    last: int
    found: dict[str, Findings] = {}  # by look_up_key
    given_up: bool = False


class RowOutcome(Record):
    """Commits with the row's entry, and only if the row has none yet."""

    number: int
    entry_id: str | None = None
    refusal: str | None = None


class TournamentImport(Record):
    """Lists an import under its tournament."""

    import_id: str


class ColumnMemory(Record):
    """What a club last said that a header means."""

    header_key: str
    field: str | None = None
    custom_name: str | None = None  # a custom field has another id in each tournament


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
