from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from chalicelib.core.fields import Day, Line, Prose, ticked_names
from chalicelib.core.models import Command
from chalicelib.notifications.news.models import Readers


def _someone(readers: list[Readers]) -> list[Readers]:
    if not readers:
        raise ValueError("Choose whom it goes to.")
    return sorted(set(readers))


class WriteNews(Command):
    to: Annotated[list[Readers], BeforeValidator(ticked_names), AfterValidator(_someone)]
    entered_since: Day | None = Field(
        None, title="date", description="Of past players, only those with a tournament since."
    )
    subject: Line
    message: Prose
