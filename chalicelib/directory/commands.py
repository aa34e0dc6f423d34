from pydantic import Field

from chalicelib.core.fields import Id, Line
from chalicelib.core.models import Command, Query


class OtherPlayer(Command):
    duplicate_id: Id = Field(title="other player")


class PlayerFilter(Query):
    q: Line | None = Field(None, description="Words from a name, an email address or an id.")
    cursor: Id | None = None
