from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from chalicelib.clubs.commands import NamedOfficials
from chalicelib.core.fields import (
    Amount,
    Day,
    Id,
    Line,
    LongLine,
    Moment,
    Note,
    Prose,
    StateCode,
    TimeZone,
    matching,
    ticked_names,
)
from chalicelib.core.models import Changes, Command
from chalicelib.core.money import Currency
from chalicelib.players.commands import Grade
from chalicelib.players.criteria import MaleOrFemale
from chalicelib.tournaments.bye_rules import ByeRule, tidied
from chalicelib.tournaments.fees.only_for import OnlyFor
from chalicelib.tournaments.formats import (
    ByeWorth,
    PairingRules,
    RatingBody,
    SectionFormat,
    TeamMates,
)
from chalicelib.tournaments.models import (
    MOST_ENTRIES,
    MOST_ROUNDS,
    MOST_SECTIONS,
    Ask,
    BuiltIn,
    FieldType,
    RatingSystem,
    WhoCanRegister,
)

_AS_THE_EVENT = "Null is the tournament's."


RatingBodies = Annotated[
    list[RatingBody],
    BeforeValidator(ticked_names),
    AfterValidator(lambda chosen: [body for body in RatingBody if body in chosen]),
]
PostalCode = Annotated[
    str, matching("[A-Za-z0-9][A-Za-z0-9 -]{1,9}", "Enter a postal code, such as 60614.")
]
AskOrDefault = Annotated[Ask | None, BeforeValidator(lambda ask: None if ask == "" else ask)]


class NewSection(Command):
    name: Line = Field(title="section's name")
    capacity: int | None = Field(
        None, ge=1, le=MOST_ENTRIES, title="entry limit", description="Null is no limit."
    )
    closed: bool = Field(False, description="Closed to online registration.")
    waitlist: bool = True
    rating_system: RatingSystem | None = Field(None, description="Null is whichever a player has.")
    fields: dict[BuiltIn, AskOrDefault] = Field(
        {}, description="Those left out stay as they are. Null puts one back to its default."
    )
    team_label: Line | None = None
    team_help: LongLine | None = None
    gender_help: LongLine | None = None
    best_female_prize: bool = Field(False, description="Shows gender to directors.")
    min_rating: int | None = Field(None, ge=1, le=3500, title="lowest rating")
    max_rating: int | None = Field(None, ge=1, le=3500, title="highest rating")
    admits_unrated: bool = True
    min_age: int | None = Field(None, ge=1, le=120, title="youngest age")
    max_age: int | None = Field(None, ge=1, le=120, title="oldest age")
    min_grade: Grade | None = None
    max_grade: Grade | None = None
    only_gender: MaleOrFemale | None = None
    rated_by: RatingBodies = Field([], title="federations", description="Empty is unrated.")
    format: SectionFormat = SectionFormat.SWISS
    rounds: int | None = Field(
        None, ge=1, le=MOST_ROUNDS, title="number of rounds", description=_AS_THE_EVENT
    )
    time_control: Line | None = Field(None, description=_AS_THE_EVENT)
    pairing_rules: PairingRules | None = Field(None, description="Null is by the club's rules.")
    team_mates: TeamMates = Field(TeamMates.PLUS_TWO, description="When teammates may meet.")
    accelerated: bool = False
    double_rounds: bool = Field(False, description="Each pair plays twice, once with each color.")
    bye_worth: ByeWorth = Field(ByeWorth.FULL, description="For the odd player out.")
    first_board: int | None = Field(
        None, ge=1, le=MOST_ENTRIES, description="Null runs on from the section before."
    )
    team_boards: int | None = Field(None, ge=1, le=100, title="number of boards in a match")
    team_bye_wins: bool = Field(False, description="The odd team's bye is a win, and not a draw.")


class SectionChanges(NewSection, Changes):
    round_times: list[Moment | None] = Field(
        [], max_length=MOST_ROUNDS, title="start times", description=_AS_THE_EVENT
    )
    email_entrants: bool = Field(False, description="Tells its players of its new schedule.")


class SectionCopy(Command):
    name: Line = Field(title="section's name")


class ReportDetails(NamedOfficials):
    """What a rating report says of a tournament. Officials that are null are the club's."""

    city: Line | None = None
    state: StateCode | None = None
    postal_code: PostalCode | None = None
    time_control: Line | None = None


class SectionRating(Command):
    rated_by: RatingBodies = Field([], title="federations")
    time_control: Line | None = None


class RatingSetup(ReportDetails, Changes):
    sections: dict[Id, SectionRating] = Field({}, max_length=MOST_SECTIONS)


def one_per_line(typed: object) -> object:
    if typed is None or isinstance(typed, str):
        return [line for line in (typed or "").splitlines() if line.strip()]
    return typed


class TournamentDetails(ReportDetails):
    name: Line = Field(title="tournament's name")
    starts_on: Day = Field(title="first day")
    ends_on: Day | None = Field(None, title="last day")
    timezone: TimeZone | None = Field(None, title="time zone", description="Null is the club's.")
    currency: Currency | None = Field(None, description="Null is the club's.")
    place: LongLine | None = None
    description: Prose | None = Field(None, description="Markdown.")
    rounds: int | None = Field(None, ge=1, le=MOST_ROUNDS, title="number of rounds")
    round_times: list[Moment | None] = Field([], max_length=MOST_ROUNDS, title="start times")
    draft: bool = Field(False, description="Only the club's directors see a draft.")
    registration_opens_at: Moment | None = Field(
        None, title="opening time", description="With none, as soon as it is not a draft."
    )
    registration_deadline: Moment | None = Field(
        None, description="With none, entries are taken until the last day ends."
    )
    who_can_register: WhoCanRegister = WhoCanRegister.ANYONE
    td_managed: bool = Field(False, description="Nobody can register themselves.")
    private: bool = Field(False, description="Left off the club's public page.")
    public_viewing: bool = Field(True, description="Off, only members can follow it.")
    show_teams: bool = Field(False, description="Adds each player's team to public lists.")
    per_round: bool = Field(False, description="Players pick, and pay for, single rounds.")
    self_withdrawal: bool = True
    players_report: bool = Field(False, description="Players can report their own results.")
    changes_until: Moment | None = Field(
        None, title="cut-off", description="For players' own changes. Null is the start."
    )
    bye_limit: int = Field(0, ge=0, le=MOST_ROUNDS, title="number of byes")
    bye_minutes: int = Field(
        0,
        ge=0,
        le=14 * 24 * 60,
        title="number of minutes",
        description="How long before a round its byes close.",
    )
    bye_rules: Annotated[list[ByeRule], Field(max_length=MOST_ROUNDS), AfterValidator(tidied)] = []
    offer_hours: int = Field(24, ge=1, le=336, title="number of hours")
    remind_day_before: bool = False
    team_orders: bool = Field(False, description="A coach can enter a list, on one invoice.")
    team_approval: bool = Field(False, description="A list on an invoice waits for a director.")
    schools: Annotated[list[Line], BeforeValidator(one_per_line)] = Field(
        [], max_length=1000, description="If there are any, a coach must choose one."
    )
    remit_to: Note | None = Field(None, title="address for checks")
    invoice_days: int | None = Field(
        None, ge=1, le=365, title="number of days", description="Null is until the first day."
    )
    email_rounds: bool = Field(True, description="Players are emailed their boards and place.")
    best_female_prize: bool = Field(False, description="Shows gender to directors.")


class NewTournament(TournamentDetails):
    sections: list[NewSection] = Field(min_length=1, max_length=MOST_SECTIONS)


class TournamentChanges(TournamentDetails, Changes):
    """Every date and time that is left out moves with the first day, and keeps its hour in a new
    zone. So do those of fees and promo codes."""

    keep_times: bool = Field(False, description="Only the first day moves.")
    email_entrants: bool = Field(False, description="Tells them of a new date, time or place.")

    def details(self) -> dict[str, Any]:
        return {n: new for n, new in self.changed().items() if n in TournamentDetails.model_fields}


class Duplicate(Command):
    starts_on: Day = Field(title="first day")
    name: Line | None = Field(None, title="tournament's name")


class NewPaymentOption(Command):
    description: Line
    amount: Amount = Field(description="Of one round, where entry is by the round.")
    pay_at_venue: bool = Field(False, description="Registers at once, with the amount owed.")
    section_id: Id | None = Field(
        None, description="A section that has options of its own offers only those."
    )
    available_from: Moment | None = Field(None, title="start")
    available_until: Moment | None = Field(None, title="end")
    only_for: OnlyFor | None = Field(None, description="Null is anyone. An edit replaces it whole.")
    prize_deduction: Amount | None = Field(
        None, title="deduction", description="Taken off any cash prize that the player wins."
    )
    fields: dict[BuiltIn, Literal["section_default", "optional", "required"]] = Field(
        {}, description="An option can only ask for more than its section does."
    )


class PaymentOptionChanges(NewPaymentOption, Changes):
    pass


class NewCustomField(Command):
    name: Line = Field(title="question")
    type: FieldType = FieldType.TEXT
    required: bool = False
    max_length: int | None = Field(None, ge=1, le=1000, title="character limit")
    choices: Annotated[list[Line], BeforeValidator(one_per_line)] = Field([], max_length=100)
    section_id: Id | None = None
    payment_option_id: Id | None = None


class CustomFieldChanges(NewCustomField, Changes):
    pass
