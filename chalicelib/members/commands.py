from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from chalicelib.core.fields import Amount, Day, Email, Id, Line, LongLine, ticked_names
from chalicelib.core.models import Changes, Command, Query
from chalicelib.payments.models import InPerson
from chalicelib.players.commands import BirthDate, FideId, Name, UscfId
from chalicelib.players.models import PlayerDetails
from chalicelib.players.names import parse_name

MOST_JOINERS = 10


class NewMembershipPlan(Command):
    name: Line
    amount: Amount = Field(title="price")
    months: int | None = Field(None, ge=1, le=1200, description="Give this or ends_on.")
    ends_on: Day | None = Field(None, title="last day", description="The same for everyone.")
    covers: int = Field(1, ge=1, le=MOST_JOINERS, description="How many people, for a family.")


class MembershipPlanChanges(NewMembershipPlan, Changes):
    pass


class NewMember(Command):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: Name = Field(title="member's name")
    uscf_id: UscfId | None = Field(None, title="US Chess ID")
    fide_id: FideId | None = Field(None, title="FIDE ID")
    birth_date: BirthDate | None = None

    def details(self) -> PlayerDetails:
        return PlayerDetails(**self.pick(NewMember) | {"name": parse_name(self.name)})


class JoinClub(Command):
    email: Email = Field(title="email address")
    plan_id: Id = Field(title="plan")
    players: list[NewMember] = Field(min_length=1, max_length=MOST_JOINERS, title="member's name")
    expected_total: Amount | None = Field(
        None, description="The total that the payer saw. Any other is refused as price_changed."
    )


class RecordDues(Command):
    plan_id: Id = Field(title="plan")
    player_ids: Annotated[list[Id], BeforeValidator(ticked_names)] = Field(
        [], max_length=MOST_JOINERS, description="The club's players."
    )
    players: list[NewMember] = Field([], max_length=MOST_JOINERS, description="Anyone else.")
    email: Email | None = Field(None, title="email address", description="For the receipt.")
    method: InPerson = InPerson.CASH
    amount: Amount | None = Field(None, description="Null is the plan's price, and 0 a gift.")
    note: LongLine | None = None
    terms_seen: int | None = Field(
        None,
        ge=0,
        description="How many terms the first of player_ids had when you read them. With it, "
        "dues that someone else has just taken are not taken again.",
    )


class SetMembershipEnd(Command):
    expires_on: Day | None = Field(title="last day", description="Null ends it as if never begun.")


class MemberFilter(Query):
    q: Line | None = Field(None, description="Words of a name or an address.")
    status: Literal["current", "lapsed"] | None = None
    cursor: Id | None = None
