from typing import Literal

from pydantic import Field

from chalicelib.core.fields import Day, Note
from chalicelib.core.models import Command, Query


class WhichDates(Query):
    dates: Literal["this", "later"] | None = Field(
        None,
        description="In a series: this date alone, or this and later ones. Left out, it is this "
        "date, and the series' first tournament also passes the change to dates not yet made.",
    )


class _TellingRegulars(Command):
    email_regulars: bool = Field(
        False, description="Also the recent players who have not entered, as club news."
    )


class MoveDate(_TellingRegulars):
    to: Day = Field(title="new date")


class CancelDate(_TellingRegulars):
    message: Note | None = Field(None, title="reason", description="For the emails.")


class MoveNight(Command):
    on: Day = Field(title="night", description="The day that the round is on now.")
    to: Day = Field(title="new date")


class CancelNight(Command):
    on: Day = Field(title="night")
    message: Note | None = Field(None, title="reason", description="For the email.")
