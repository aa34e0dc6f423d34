from pydantic import Field

from chalicelib.core.fields import Day
from chalicelib.core.models import Command
from chalicelib.series.models import Frequency


class Repeat(Command):
    frequency: Frequency
    until: Day | None = Field(None, title="last date")


class OpenDate(Command):
    on: Day = Field(title="date")


class SkipDate(Command):
    on: Day = Field(title="date")
    skipped: bool = True
