"""All that a director sets up for one date, as one value."""

from datetime import date, datetime
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator

from chalicelib.core.models import Record, Stored, Value
from chalicelib.gateways.table import Table
from chalicelib.promos.models import PromoCode
from chalicelib.promos.store import list_codes
from chalicelib.tournaments.dates.shifting import Shift
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.seats import Seats
from chalicelib.tournaments.store import get_with_seats


def _upgraded(model: type[Stored]) -> BeforeValidator:
    def opened(item: Stored | dict[str, Any]) -> Stored:
        return model.opened(item) if isinstance(item, dict) else item

    return BeforeValidator(opened)


class SeatLimit(Value):
    id: str  # the section's
    capacity: int | None = None


class Setup(Record):
    """A series stores one, from which its new dates are made."""

    tournament: Annotated[Tournament, _upgraded(Tournament)]
    limits: list[SeatLimit]
    codes: list[Annotated[PromoCode, _upgraded(PromoCode)]] = []

    def moved(self, day: date, zone: ZoneInfo | None = None, now: datetime | None = None) -> Self:
        shift = Shift.taking(self.tournament, day, zone or self.tournament.zone, now)
        return self.but(
            tournament=shift.tournament(self.tournament), codes=[*map(shift.window, self.codes)]
        )


def read_setup(table: Table, tournament_id: str) -> tuple[Setup, dict[str, Seats]]:
    tournament, seats = get_with_seats(table, tournament_id)
    limits = [SeatLimit(id=each.section_id, capacity=each.capacity) for each in seats.values()]
    return Setup(
        tournament=tournament, limits=limits, codes=list_codes(table, tournament.id)
    ), seats
