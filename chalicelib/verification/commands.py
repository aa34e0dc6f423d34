import re
from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field

from chalicelib.core.fields import Id, LongLine
from chalicelib.core.models import Changes, Command, Query
from chalicelib.players.commands import Name
from chalicelib.verification.models import Concern


def _month(typed: str) -> str:
    if not re.fullmatch(r"20[0-9]{2}-(0[1-9]|1[0-2])", typed):
        raise ValueError("Give the year and the month, as in 2027-03.")
    return typed


class RatingsChanges(Changes):
    supplement: Annotated[str, AfterValidator(_month)] | None = Field(
        None, description="A US Chess supplement's month, as 2027-03. Null is current ratings."
    )

    @property
    def month(self) -> date | None:
        return date.fromisoformat(f"{self.supplement}-01") if self.supplement else None


class Remind(Command):
    about: Concern


class PlayerSearch(Query):
    q: LongLine | None = Field(
        None, title="search", description="An id, the address of a profile, or a name."
    )
    tournament_id: Id | None = Field(
        None, description="To go by its supplement, and by its club's NWSRS list."
    )
    name: Name | None = Field(None, description="For NWSRS, whose ids are checked against it.")
