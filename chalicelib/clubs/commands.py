from typing import Annotated

from pydantic import AfterValidator, Field

from chalicelib.clubs.models import Role, RuleBook
from chalicelib.core.fields import Email, Line, TimeZone, matching
from chalicelib.core.models import Changes, Command
from chalicelib.core.money import Currency

ShortName = Annotated[
    str,
    AfterValidator(str.lower),
    matching("[a-z0-9][a-z0-9-]{1,39}", "Use 2 to 40 letters, digits and hyphens."),
]


class ClubDetails(Command):
    name: Line = Field(title="club's name")
    timezone: TimeZone = Field("UTC", title="time zone", description="For new tournaments.")
    currency: Currency = Field(Currency.USD, description="For new tournaments.")
    rule_book: RuleBook | None = Field(
        None, title="rules", description="New tournaments' pairing, tie-break and prize rules."
    )


class NewClub(ClubDetails):
    id: ShortName | None = Field(
        None, title="short name", description="Used in addresses. Made from the name if left out."
    )


class ClubChanges(ClubDetails, Changes):
    pass


class Invite(Command):
    email: Email = Field(title="email address")
    role: Role


class ChangeRole(Command):
    role: Role


class ConnectStripe(Command):
    country: str = Field(
        "US", pattern="^[A-Za-z]{2}$", description="Where the club banks, as an ISO 3166 code."
    )
