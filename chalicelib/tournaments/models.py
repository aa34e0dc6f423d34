from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from itertools import zip_longest
from typing import ClassVar, Self
from zoneinfo import ZoneInfo

from chalicelib.clubs.models import Officials, Role, RuleBook
from chalicelib.core.errors import Invalid, NotFound
from chalicelib.core.markdown import as_plain
from chalicelib.core.models import Record, Value, find, without
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.chess_sites.types import Rating
from chalicelib.outbox.models import Job
from chalicelib.players.models import FEDERATIONS, PlayerDetails
from chalicelib.tournaments.bye_rules import ByeRule
from chalicelib.tournaments.fees.only_for import OnlyFor
from chalicelib.tournaments.fees.terms import AddOn, Reduction, RefundRule
from chalicelib.tournaments.formats import HowPlayed, RatingBody

_LEAST_USUAL_GAP = 4  # days between nights; a festival with a round a day is one event
MOST_SECTIONS = 100
MOST_ROUNDS = 50
MOST_ENTRIES = 10_000
MOST_CUSTOM_FIELDS = 50
MOST_PAYMENT_OPTIONS = 200


class BuiltIn(StrEnum):
    """Named as on a player's details."""

    TEAM = "team"
    GRADE = "grade"
    PHONE = "phone"
    CHESSCOM_USERNAME = "chesscom_username"
    LICHESS_USERNAME = "lichess_username"
    GENDER = "gender"
    BIRTH_DATE = "birth_date"


class Ask(StrEnum):
    """From least to most."""

    OFF = "off"
    OPTIONAL = "optional"
    REQUIRED = "required"


class RatingSystem(StrEnum):
    USCF_REGULAR = "uscf_regular"
    USCF_QUICK = "uscf_quick"
    USCF_BLITZ = "uscf_blitz"
    FIDE_STANDARD = "fide_standard"
    FIDE_RAPID = "fide_rapid"
    FIDE_BLITZ = "fide_blitz"
    NWSRS = "nwsrs"
    CLUB = "club"

    @property
    def federation(self) -> str:
        return self.partition("_")[0]

    @property
    def label(self) -> str:
        names = {"uscf": "US Chess", "fide": "FIDE", "nwsrs": "NWSRS", "club": "The club’s own"}
        return f"{names[self.federation]} {self.partition('_')[2]}".strip()


class Section(HowPlayed):
    id: str
    name: str
    closed: bool = False
    waitlist: bool = True
    rating_system: RatingSystem | None = None  # None: whichever rating a player has
    fields: dict[BuiltIn, Ask] = {}  # what a director chose; questions.py has the defaults
    team_label: str | None = None
    team_help: str | None = None
    gender_help: str | None = None
    best_female_prize: bool = False
    min_rating: int | None = None
    max_rating: int | None = None
    admits_unrated: bool = True
    min_age: int | None = None
    max_age: int | None = None
    min_grade: str | None = None
    max_grade: str | None = None
    only_gender: str | None = None

    @property
    def limited_by(self) -> set[BuiltIn]:
        limits = {
            BuiltIn.BIRTH_DATE: self.min_age or self.max_age,
            BuiltIn.GRADE: self.min_grade or self.max_grade,
            BuiltIn.GENDER: self.only_gender,
        }
        return {field for field, limit in limits.items() if limit}

    @property
    def minds_us_chess_membership(self) -> bool:
        """Where nobody has said who rates it, the rating that it goes by is the clue."""
        if self.rated_by:
            return RatingBody.USCHESS in self.rated_by
        return not self.rating_system or self.rating_system.federation in ("uscf", "fide")

    def rating_of(self, player: PlayerDetails) -> int | None:
        rating = self.full_rating_of(player)
        return rating.value if rating else None

    def full_rating_of(self, player: PlayerDetails) -> Rating | None:
        """A rating that names no federation stands in where the section's system has none."""
        if self.rating_system is RatingSystem.CLUB and player.club_rating:
            return player.club_rating
        chosen, _, speed = (self.rating_system or "").partition("_")
        held = (player.rating_at(each, speed) for each in FEDERATIONS if chosen in ("", each))
        return next(filter(None, held), Rating(value=player.rating) if player.rating else None)


class PaymentOption(Value):
    id: str
    description: str
    price: Money  # of one round, where entry is by the round
    pay_at_venue: bool = False
    section_id: str | None = None  # None: for every section that has no options of its own
    available_from: datetime | None = None
    available_until: datetime | None = None
    fields: dict[BuiltIn, Ask] = {}
    only_for: OnlyFor | None = None  # None: an ordinary fee, which anyone can take
    prize_deduction: Money | None = None

    @property
    def is_public(self) -> bool:
        return not self.only_for or self.only_for.is_public

    @property
    def limited_by(self) -> set[BuiltIn]:
        rules = self.only_for.rules() if self.only_for else {}
        return {field for field in BuiltIn if field in rules}


class FieldType(StrEnum):
    TEXT = "text"
    LONG_TEXT = "long_text"
    NUMBER = "number"
    DATE = "date"
    CHECKBOX = "checkbox"
    PICK_LIST = "pick_list"


class CustomField(Value):
    """Asked of everyone, unless it names a section or a payment option."""

    id: str
    name: str
    type: FieldType = FieldType.TEXT
    required: bool = False
    max_length: int | None = None
    choices: list[str] = []
    section_id: str | None = None
    payment_option_id: str | None = None


class WhoCanRegister(StrEnum):
    ANYONE = "anyone"
    MEMBERS = "members"


class Tournament(Record, Officials):
    format: int = 2

    id: str  # also the code in its short link
    club_id: str
    name: str
    starts_on: date
    ends_on: date | None = None
    timezone: str
    currency: Currency
    rule_book: RuleBook | None = None  # its club's, when it was made
    place: str | None = None
    city: str | None = None
    state: str | None = None
    postal_code: str | None = None
    description: str | None = None
    description_html: str | None = None  # made on saving. Without it, the above is plain text.
    time_control: str | None = None
    rounds: int | None = None
    round_times: list[datetime | None] = []
    registration_opens_at: datetime | None = None
    registration_deadline: datetime | None = None

    who_can_register: WhoCanRegister = WhoCanRegister.ANYONE
    td_managed: bool = False  # apart from the above, so that leaving it restores that
    draft: bool = False  # only its club's directors know of it
    private: bool = False
    public_viewing: bool = True
    show_teams: bool = False
    per_round: bool = False
    self_withdrawal: bool = True
    players_report: bool = False
    changes_until: datetime | None = None
    bye_limit: int = 0
    bye_minutes: int = 0  # before its round, when a request closes
    bye_rules: list[ByeRule] = []
    offer_hours: int = 24
    remind_day_before: bool = False
    team_orders: bool = False
    team_approval: bool = False
    schools: list[str] = []
    remit_to: str | None = None
    invoice_days: int | None = None  # None: an invoice is due on the first day
    email_rounds: bool = True
    best_female_prize: bool = False

    sections: list[Section]
    removed_sections: list[Section] = []  # withdrawn entries may still name them
    payment_options: list[PaymentOption] = []
    add_ons: list[AddOn] = []
    sibling_discount: Reduction | None = None
    refund_rule: RefundRule | None = None
    custom_fields: list[CustomField] = []
    removed_fields: list[CustomField] = []  # no longer asked, but their answers stay

    series_id: str | None = None
    reminded_of: date | None = None
    cancelled: bool = False
    completed: bool = False  # its standings are final
    created_at: datetime

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def where(self) -> str | None:
        """The place, and its city and state unless it already gives the city."""
        parts = [each.strip().casefold() for each in (self.place or "").split(",")]
        if not self.city or any(each.startswith(self.city.casefold()) for each in parts[1:]):
            return self.place
        return ", ".join(filter(None, [self.place, self.city, self.state]))

    @property
    def last_day(self) -> date:
        return self.ends_on or self.starts_on

    @property
    def rated_by(self) -> list[RatingBody]:
        """Whoever rates any of its sections."""
        return [body for body in RatingBody if any(body in e.rated_by for e in self.sections)]

    @property
    def takes_club_seeds(self) -> bool:
        """All its entries then carry a club rating, so that a move needs nothing more."""
        is_over = self.completed or self.cancelled
        return not is_over and any(e.rating_system is RatingSystem.CLUB for e in self.sections)

    @property
    def is_open_to_all(self) -> bool:
        """Listed, and anyone may follow it."""
        return self.public_viewing and self.is_listed

    @property
    def is_listed(self) -> bool:
        return self.is_listed_for(None)

    def is_listed_for(self, role: Role | None) -> bool:
        needed = Role.TD if self.draft else Role.MEMBER if self.private else None
        return not needed or (role is not None and role.covers(needed))

    @property
    def plain_description(self) -> str | None:
        return as_plain(self.description_html) if self.description_html else self.description

    @property
    def fields_ever_asked(self) -> list[CustomField]:
        return [*self.custom_fields, *self.removed_fields]

    def not_asking(self, is_gone: Callable[[CustomField], bool]) -> Self:
        return self.but(
            custom_fields=[each for each in self.custom_fields if not is_gone(each)],
            removed_fields=[*self.removed_fields, *filter(is_gone, self.custom_fields)],
        )

    def without_option(self, option_id: str) -> Self:
        left = self.not_asking(lambda field: field.payment_option_id == option_id)
        return left.but(payment_options=[o for o in self.payment_options if o.id != option_id])

    def without_section(self, section: Section) -> Self:
        left = self.not_asking(lambda field: field.section_id == section.id)
        for option in self.payment_options:
            if option.section_id == section.id:
                left = left.without_option(option.id)
        return left.but(
            sections=without(self.sections, section),
            removed_sections=[*self.removed_sections, section],
        )

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, time.min, self.zone)

    @property
    def ends_at(self) -> datetime:
        return self.start_of(self.last_day + timedelta(days=1))

    @property
    def closes_at(self) -> datetime:
        return self.registration_deadline or self.ends_at

    @property
    def play_starts_at(self) -> datetime:
        """Round one, or else the start of the first day."""
        first_round = self.round_times[0] if self.round_times else None
        return first_round or self.start_of(self.starts_on)

    @property
    def changes_close_at(self) -> datetime:
        return self.changes_until or self.play_starts_at

    @property
    def nights(self) -> list[date]:
        """Each round's day, where one is played a week. Empty for any other tournament."""
        days = [at.astimezone(self.zone).date() for at in self.round_times if at]
        has_own_times = any(each.rounds or each.round_minutes for each in self.sections)
        if has_own_times or not 1 < len(set(days)) == len(self.round_times):
            return []
        return days if (days[-1] - days[0]).days >= _LEAST_USUAL_GAP * (len(days) - 1) else []

    @property
    def reminder_due_at(self) -> datetime | None:
        if nights := self.nights:
            owed = [day for day in nights if day > (self.reminded_of or date.min)]
        else:
            owed = [] if self.reminded_of == self.starts_on else [self.starts_on]
        is_due = self.remind_day_before and owed
        return self.start_of(owed[0] - timedelta(days=1)) if is_due else None

    @property
    def is_members_only(self) -> bool:
        return self.who_can_register is WhoCanRegister.MEMBERS

    def opens_after(self, now: datetime) -> datetime | None:
        """When registration opens, if that is still to come."""
        opens_at = self.registration_opens_at
        return opens_at if opens_at and now < opens_at else None

    def takes_entries_at(self, now: datetime) -> bool:
        return self.has_yet_to_close(now) and not (self.draft or self.opens_after(now))

    def has_yet_to_close(self, now: datetime) -> bool:
        return now < self.closes_at and not (self.td_managed or self.cancelled or self.completed)

    def offers_seats_in(self, section_id: str, now: datetime) -> bool:
        """To those on its waitlist."""
        return self.takes_entries_at(now) and not self.section(section_id).closed

    def rounds_to_come(self, now: datetime) -> list[int]:
        """One with no time of its own has begun once a later one has."""
        begun = [n for n, start in enumerate(self.round_times, 1) if start and start <= now]
        return list(range(max(begun, default=0) + 1, len(self.round_times) + 1))

    def as_for(self, section_id: str) -> Self:
        """With the section's own rounds, round times and time control, where it has them."""
        section = self.section_even_if_removed(section_id)
        rounds = (None if self.per_round else section.rounds) or self.rounds
        own = self.round_times_of(section)
        times = [ours or shared for ours, shared in zip_longest(own, self.round_times)]
        return self.but(
            rounds=rounds,
            round_times=[*times, *[None] * (rounds or 0)][: rounds or 0],
            time_control=section.time_control or self.time_control,
        )

    def round_starts_at(self, section_id: str, game_round: int) -> datetime | None:
        announced = self.section_even_if_removed(section_id).announced(game_round)
        times = self.as_for(section_id).round_times
        return times[announced - 1] if announced <= len(times) else None

    def round_times_of(self, section: Section) -> list[datetime | None]:
        midnight = self.start_of(self.starts_on)
        return [
            None if n is None else midnight + timedelta(minutes=n) for n in section.round_minutes
        ]

    def has_waitlist(self, section_id: str) -> bool:
        # Someone waiting for one round would keep newcomers out of all the others.
        return self.section(section_id).waitlist and not self.per_round

    def section(self, section_id: str, *, field: str | None = None) -> Section:
        """An unknown id is an error at `field` if a form chose it, and otherwise not found."""
        if section := find(self.sections, section_id):
            return section
        if field:
            raise Invalid.at(field, "unknown_section", "Choose one of this tournament's sections.")
        raise NotFound("section")

    def section_even_if_removed(self, section_id: str) -> Section:
        return find(self.removed_sections, section_id) or self.section(section_id)

    def section_name(self, section_id: str) -> str:
        return self.section_even_if_removed(section_id).name

    def payment_option(self, option_id: str) -> PaymentOption:
        if option := find(self.payment_options, option_id):
            return option
        raise NotFound("payment option")


class ClubTournament(Record):
    """Lists a tournament under its club."""

    format: int = 2

    tournament_id: str
    last_day: date | None = None  # so that a list reads only those it shows. Format 1 lacks it.


class SeatsMayBeFree(Job):
    kind: ClassVar[str] = "seats_may_be_free"

    tournament_id: str


class TournamentCopied(Job):
    kind: ClassVar[str] = "tournament_copied"

    from_id: str
    to_id: str


class TournamentRenamed(Job):
    """It has another name or another first day."""

    kind: ClassVar[str] = "tournament_renamed"

    tournament_id: str


class PricesChanged(Job):
    kind: ClassVar[str] = "prices_changed"

    tournament_id: str
