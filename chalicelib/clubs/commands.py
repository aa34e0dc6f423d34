import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from chalicelib.clubs.models import Role, RuleBook
from chalicelib.clubs.page.commands import PageDetails
from chalicelib.core.fields import Email, FederationCode, Line, TimeZone, matching
from chalicelib.core.models import Changes, Command
from chalicelib.core.money import Currency

ShortName = Annotated[
    str,
    AfterValidator(str.lower),
    matching("[a-z0-9][a-z0-9-]{1,39}", "Use 2 to 40 letters, digits and hyphens."),
]
AffiliateId = Annotated[
    str,
    AfterValidator(str.upper),
    matching("[A-Z][0-9]{7}", "An affiliate ID is a letter and 7 digits, such as A1234567."),
]
DirectorId = Annotated[str, matching("(?!0+$)[0-9]{8}", "A US Chess ID has 8 digits.")]


def _director_ids(typed: object) -> object:
    """A form has one box for them all, so that is where a mistake is shown."""
    if not (typed is None or isinstance(typed, str)):
        return typed
    ids = re.findall(r"[^\s,;]+", typed or "")
    if not all(re.fullmatch("(?!0+$)[0-9]{8}", each) for each in ids):
        raise ValueError("Give US Chess IDs of 8 digits, with commas between them.")
    return ids


class NamedOfficials(Command):
    """For rating reports. Those that a tournament leaves null are its club's."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    uscf_affiliate_id: AffiliateId | None = Field(None, title="affiliate ID")
    chief_td_id: DirectorId | None = Field(None, title="chief TD's ID")
    assistant_td_id: DirectorId | None = Field(None, title="assistant chief TD's ID")
    other_td_ids: Annotated[list[DirectorId], BeforeValidator(_director_ids)] = Field(
        [], max_length=25, title="other TDs"
    )
    chief_arbiter: Line | None = Field(None, description="For FIDE: a name, and their FIDE ID.")
    deputy_arbiter: Line | None = None
    host_federation: FederationCode | None = Field(None, description="For FIDE, such as USA.")


class ClubDetails(NamedOfficials):
    name: Line = Field(title="club's name")
    timezone: TimeZone = Field("UTC", title="time zone", description="For new tournaments.")
    currency: Currency = Field(Currency.USD, description="For new tournaments.")
    rule_book: RuleBook | None = Field(
        None, title="rules", description="New tournaments' pairing, tiebreak and prize rules."
    )


class NewClub(ClubDetails):
    id: ShortName | None = Field(
        None, title="short name", description="Used in addresses. Made from the name if left out."
    )


class ClubChanges(ClubDetails, PageDetails, Changes):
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
