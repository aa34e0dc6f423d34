from pydantic import Field

from chalicelib.core.fields import Id, Line, Prose
from chalicelib.core.models import Command


class Subscribe(Command):
    subscribed: bool = True


class Addressees(Command):
    section_id: Id | None = Field(None, description="Null is every section.")
    unpaid_only: bool = Field(False, description="Only those who owe something.")
    no_shows_too: bool = False
    waitlist_too: bool = False


class Announce(Addressees):
    subject: Line
    message: Prose


class WantMail(Command):
    wanted: bool
