from datetime import datetime
from typing import NamedTuple

from chalicelib.core.models import Record, Value
from chalicelib.results.boards import Outcome


class BoardAddress(NamedTuple):
    section_id: str
    round: int
    number: int


class GivenResult(Value):
    result: Outcome | None = None
    by: str  # a player is named by their color alone, so erasure has nothing to do here
    by_id: str
    at: datetime


class BoardReports(Record):
    """Who has said what about one board. The crosstable has the last word: once it holds other
    players or another result, this no longer applies."""

    version: int = 0
    section_id: str
    round: int
    number: int
    pairing: str = ""
    result: Outcome | None = None
    standing: GivenResult | None = None  # None for a result that was imported, or typed in a sheet
    others: list[GivenResult] = []  # those that differ, or wait for someone to agree
    taps: list[str] = []  # the latest, so that one which is sent again counts once

    @property
    def address(self) -> BoardAddress:
        return BoardAddress(self.section_id, self.round, self.number)


class ForfeitAnswer(Record):
    """What a director last decided about a player who forfeited in a round."""

    version: int = 0
    entry_id: str
    round: int  # as it was announced
    forfeited: bool = False  # whether the forfeit stood at the time
    withdrew: bool = False


class VolunteerLink(Record):
    """Its token is a signature, so nothing secret is stored."""

    id: str
    tournament_id: str
    club_id: str
    name: str
    takes_cash: bool
    created_at: datetime
    expires_at: datetime
    revoked_at: datetime | None = None

    def works_at(self, now: datetime) -> bool:
        return not self.revoked_at and now < self.expires_at
