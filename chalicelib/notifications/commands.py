from pydantic import Field

from chalicelib.core.fields import Id, Line, Prose
from chalicelib.core.models import Command


class Subscribe(Command):
    subscribed: bool = True


class Announce(Command):
    subject: Line
    message: Prose
    section_id: Id | None = Field(None, description="Null is every section.")
    unpaid_only: bool = Field(False, description="Only those who owe something.")
