from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from chalicelib.core.errors import Invalid, NotFound
from chalicelib.core.models import Record, Value
from chalicelib.core.money import Currency, Money

MOST_SECTIONS = 100
MOST_ROUNDS = 50
MOST_ENTRIES = 10_000
MOST_PAYMENT_OPTIONS = 200  # keeps a tournament within one item


class Section(Value):
    id: str
    name: str


class PaymentOption(Value):
    id: str
    description: str
    price: Money
    section_id: str | None = None  # None: for every section that has no options of its own
    available_from: datetime | None = None
    available_until: datetime | None = None


class Tournament(Record):
    id: str  # also the code in its short link
    club_id: str
    name: str
    starts_on: date
    ends_on: date | None = None
    timezone: str
    currency: Currency
    place: str | None = None
    description: str | None = None
    time_control: str | None = None
    rounds: int | None = None
    round_times: list[datetime | None] = []
    registration_deadline: datetime | None = None
    public_viewing: bool = True
    sections: list[Section]
    removed_sections: list[Section] = []  # withdrawn entries may still name them
    payment_options: list[PaymentOption] = []
    created_at: datetime

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def ends_at(self) -> datetime:
        last_day = self.ends_on or self.starts_on
        return datetime.combine(last_day + timedelta(days=1), time.min, self.zone)

    def takes_entries_at(self, now: datetime) -> bool:
        return now < (self.registration_deadline or self.ends_at)

    def section(self, section_id: str, *, field: str | None = None) -> Section:
        """An unknown id is an error at `field` if a form chose it, and otherwise not found."""
        for section in self.sections:
            if section.id == section_id:
                return section
        if field:
            raise Invalid.at(field, "unknown_section", "Choose one of this tournament's sections.")
        raise NotFound("section")

    def section_name(self, section_id: str) -> str:
        return next(s.name for s in self.sections + self.removed_sections if s.id == section_id)

    def payment_option(self, option_id: str) -> PaymentOption:
        for option in self.payment_options:
            if option.id == option_id:
                return option
        raise NotFound("payment option")


class Seats(Record):
    """A section's counter: the only item that its entrants compete for."""

    section_id: str
    capacity: int | None = None
    taken: int = 0
    waiting: int = 0

    @property
    def left(self) -> int | None:
        return None if self.capacity is None else max(self.capacity - self.taken, 0)

    def short_of(self, wanted: int) -> int:
        """How many seats must be freed before `wanted` more fit."""
        if wanted <= 0 or self.capacity is None:
            return 0
        return max(self.taken + wanted - self.capacity, 0)


class ClubTournament(Record):
    """Lists a tournament under its club."""

    tournament_id: str
