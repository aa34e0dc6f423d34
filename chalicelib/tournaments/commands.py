from pydantic import Field

from chalicelib.core.fields import Amount, Day, Id, Line, LongLine, Moment, Prose, TimeZone
from chalicelib.core.models import Changes, Command
from chalicelib.core.money import Currency
from chalicelib.tournaments.models import MOST_ENTRIES, MOST_ROUNDS, MOST_SECTIONS


class NewSection(Command):
    name: Line = Field(title="section's name")
    capacity: int | None = Field(None, ge=1, le=MOST_ENTRIES, description="Null is no limit.")


class SectionChanges(NewSection, Changes):
    pass


class TournamentDetails(Command):
    name: Line = Field(title="tournament's name")
    starts_on: Day = Field(title="first day")
    ends_on: Day | None = Field(None, title="last day")
    timezone: TimeZone | None = Field(None, title="time zone", description="Null is the club's.")
    currency: Currency | None = Field(None, description="Null is the club's.")
    place: LongLine | None = None
    description: Prose | None = None
    time_control: Line | None = None
    rounds: int | None = Field(None, ge=1, le=MOST_ROUNDS, title="number of rounds")
    round_times: list[Moment | None] = Field([], max_length=MOST_ROUNDS, title="start times")
    registration_deadline: Moment | None = Field(
        None, description="With none, entries are taken until the last day ends."
    )


class NewTournament(TournamentDetails):
    sections: list[NewSection] = Field(min_length=1, max_length=MOST_SECTIONS)


class TournamentChanges(TournamentDetails, Changes):
    pass


class NewPaymentOption(Command):
    description: Line
    amount: Amount
    section_id: Id | None = Field(
        None, description="A section that has options of its own offers only those."
    )
    available_from: Moment | None = Field(None, title="start")
    available_until: Moment | None = Field(None, title="end")


class PaymentOptionChanges(NewPaymentOption, Changes):
    pass
