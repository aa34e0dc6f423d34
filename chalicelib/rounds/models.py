from datetime import datetime, timedelta
from typing import ClassVar

from chalicelib.core.models import Record, Value
from chalicelib.outbox.models import Job
from chalicelib.pairing.answer import PairingReason
from chalicelib.results.boards import RoundStatus
from chalicelib.results.crosstable import Colour, Result
from chalicelib.results.packing import Packed
from chalicelib.tournaments.formats import PairingRules

LONGEST_PAIRING = timedelta(minutes=10)


class DraftBoard(Value):
    white: int  # a start number
    black: int
    why: tuple[PairingReason, ...] = ()
    number: int | None = None  # given when it is published

    @property
    def players(self) -> tuple[int, int]:
        return self.white, self.black


class RoundDraft(Packed):
    """One round's pairings. Once they are published the crosstable has the last word, and this
    keeps the reasons. It holds no player's name."""

    section_id: str
    round: int
    status: RoundStatus = RoundStatus.UNPAIRED
    rules: PairingRules | None = None
    asked_at: datetime | None = None
    failure: str | None = None
    chosen_bye: str | None = None  # an entry's id, or a team's name

    boards: list[DraftBoard] = []
    bye: int | None = None
    why_bye: tuple[PairingReason, ...] = ()
    team_byes: dict[int, Result] = {}  # of players whose team, or whose board, has no opponent
    notes: list[PairingReason] = []  # the engine's warnings that no adjustment can cure
    teams: list[str] = []  # as they were seeded
    adjusted: bool = False

    # What it was made from, to tell when that has changed.
    entry_ids: dict[int, str] = {}  # by start number
    playing: list[int] = []
    results_seen: str = ""
    line_ups_seen: str = ""

    @property
    def seated(self) -> set[int]:
        on_boards = (start for board in self.boards for start in board.players)
        return {*on_boards, *self.team_byes, *([self.bye] if self.bye else [])}

    def is_under_way(self, now: datetime) -> bool:
        is_recent = self.asked_at is not None and now < self.asked_at + LONGEST_PAIRING
        return self.status is RoundStatus.PAIRING and is_recent


class Toss(Record):
    """One for the whole tournament: the color of each section's top player in round 1."""

    first_colour: Colour


class PairRound(Job):
    kind: ClassVar[str] = "pair_round"

    tournament_id: str
    section_id: str
    round: int
