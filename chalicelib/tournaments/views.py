"""Times in these views carry the tournament's own offset."""

from datetime import date, datetime
from typing import Self

from pydantic import Field

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.clubs.views import OfficialsView
from chalicelib.core.clock import in_zone
from chalicelib.core.models import View
from chalicelib.core.money import Currency
from chalicelib.gateways.context import Context
from chalicelib.tournaments.addresses import public_url, short_url
from chalicelib.tournaments.eligibility import explained, warnings_for
from chalicelib.tournaments.fees.only_for import OnlyFor
from chalicelib.tournaments.fees.views import AddOnView, FeeRulesView
from chalicelib.tournaments.form.questions import section_asks
from chalicelib.tournaments.formats import (
    ByeWorth,
    PairingRules,
    RatingBody,
    SectionFormat,
    TeamMates,
)
from chalicelib.tournaments.models import (
    Ask,
    BuiltIn,
    FieldType,
    PaymentOption,
    RatingSystem,
    Section,
    Tournament,
    WhoCanRegister,
)
from chalicelib.tournaments.oversights import oversights_in
from chalicelib.tournaments.rated import say_rated, time_control_of
from chalicelib.tournaments.seats import Seats, round_counter
from chalicelib.tournaments.time_controls import UsChessSpeed


class TimeControlView(View):
    spelled: str = Field(description="As US Chess spells it.")
    in_words: str
    us_chess_speed: UsChessSpeed | None = Field(description="Null is too fast to be rated.")
    fide_speed: str = Field(description="standard, rapid or blitz")


class SectionView(View):
    id: str
    name: str
    capacity: int | None
    taken: int = Field(description="Registered players, and seats held for a payment.")
    taken_by_round: list[int] = Field(description="Where entry is by the round.")
    waiting: int
    closed: bool
    waitlist: bool
    rating_system: RatingSystem | None
    fields: dict[BuiltIn, Ask]
    team_label: str | None
    team_help: str | None
    gender_help: str | None
    best_female_prize: bool
    min_rating: int | None
    max_rating: int | None
    admits_unrated: bool
    min_age: int | None
    max_age: int | None
    min_grade: str | None
    max_grade: str | None
    only_gender: str | None
    format: SectionFormat
    rounds: int | None = Field(description="Null is the tournament's, as for the next two.")
    round_times: list[datetime | None]
    time_control: str | None
    time_control_as_read: TimeControlView | None = Field(description="Its own, or the event's.")
    rated_by: list[RatingBody]
    rated: str | None = Field(description="Who rates it, and under which system, in words.")
    pairing_rules: PairingRules | None
    team_mates: TeamMates
    accelerated: bool
    double_rounds: bool
    bye_worth: ByeWorth
    first_board: int | None
    team_boards: int | None
    team_bye_wins: bool
    eligibility: str | None = Field(description="The rules above, in words.")
    warnings: list[str] = Field(description="Rules that rest on a question which is not asked.")

    @classmethod
    def of(cls, tournament: Tournament, section: Section, seats: Seats) -> Self:
        rounds = range(1, (tournament.rounds or 0) + 1) if tournament.per_round else []
        control = time_control_of(tournament, section)
        return cls.showing(
            section,
            seats,
            time_control_as_read=control and TimeControlView.showing(control, spelled=str(control)),
            rated=say_rated(tournament, section),
            taken_by_round=[seats.by_round.get(round_counter(number), 0) for number in rounds],
            fields=section_asks(section),
            round_times=tournament.round_times_of(section),
            eligibility=explained(section),
            warnings=warnings_for(tournament, section),
        )


class CustomFieldView(View):
    id: str
    name: str
    type: FieldType
    required: bool
    max_length: int | None
    choices: list[str]
    section_id: str | None
    payment_option_id: str | None


class PaymentOptionView(View):
    id: str
    description: str
    amount: str
    pay_at_venue: bool
    fields: dict[BuiltIn, Ask]
    section_id: str | None
    available_from: datetime | None
    available_until: datetime | None
    only_for: OnlyFor | None
    prize_deduction: str | None

    @classmethod
    def of(cls, tournament: Tournament, option: PaymentOption) -> Self:
        return cls.showing(
            option,
            amount=option.price.decimal,
            prize_deduction=option.prize_deduction.decimal if option.prize_deduction else None,
            available_from=in_zone(option.available_from, tournament.zone),
            available_until=in_zone(option.available_until, tournament.zone),
        )


class TournamentSummary(View):
    id: str
    name: str
    starts_on: date
    ends_on: date | None
    place: str | None
    draft: bool
    cancelled: bool
    completed: bool


class ByeRuleView(View):
    round: int
    half_point: bool
    ask_before_round: int | None


class TournamentView(OfficialsView, TournamentSummary):
    club_id: str
    url: str = Field(description="The public page.")
    short_url: str = Field(description="For flyers. It leads to the registration form.")
    timezone: str
    currency: Currency
    city: str | None
    state: str | None
    postal_code: str | None
    description: str | None
    description_html: str | None = Field(description="Null for one that is plain text.")
    time_control: str | None
    rounds: int | None
    round_times: list[datetime | None]
    registration_opens_at: datetime | None
    registration_deadline: datetime | None
    registration_open: bool
    who_can_register: WhoCanRegister
    td_managed: bool
    private: bool
    public_viewing: bool
    show_teams: bool
    per_round: bool
    self_withdrawal: bool
    players_report: bool
    changes_until: datetime | None
    bye_limit: int
    bye_minutes: int
    bye_rules: list[ByeRuleView]
    offer_hours: int
    remind_day_before: bool
    team_orders: bool
    team_approval: bool
    schools: list[str]
    remit_to: str | None
    invoice_days: int | None
    email_rounds: bool
    best_female_prize: bool
    series_id: str | None
    custom_fields: list[CustomFieldView]
    sections: list[SectionView]
    payment_options: list[PaymentOptionView]
    add_ons: list[AddOnView]
    fee_rules: FeeRulesView
    warnings: list[str] = Field(description="What is allowed, but probably a mistake.")
    version: int

    @classmethod
    def of(cls, ctx: Context, tournament: Tournament, seats: dict[str, Seats]) -> Self:
        zone = tournament.zone
        return cls.showing(
            tournament,
            url=public_url(ctx, tournament),
            short_url=short_url(ctx, tournament),
            round_times=[in_zone(time, zone) for time in tournament.round_times],
            registration_opens_at=in_zone(tournament.registration_opens_at, zone),
            registration_deadline=in_zone(tournament.registration_deadline, zone),
            changes_until=in_zone(tournament.changes_until, zone),
            custom_fields=[CustomFieldView.showing(each) for each in tournament.custom_fields],
            bye_rules=[ByeRuleView.showing(each) for each in tournament.bye_rules],
            warnings=oversights_in(tournament, ctx.now()),
            registration_open=tournament.takes_entries_at(ctx.now()),
            sections=[
                SectionView.of(tournament, each, seats[each.id]) for each in tournament.sections
            ],
            add_ons=[AddOnView.of(each) for each in tournament.add_ons],
            fee_rules=FeeRulesView.of(tournament),
            payment_options=[
                PaymentOptionView.of(tournament, option) for option in _fees_shown(ctx, tournament)
            ],
        )


def _fees_shown(ctx: Context, tournament: Tournament) -> list[PaymentOption]:
    """Those for the directors' use are for their eyes too."""
    every = tournament.payment_options
    shown = [each for each in every if not (each.only_for and each.only_for.directors)]
    return every if shown == every or has_role(ctx, tournament.club_id, Role.TD) else shown
