from pydantic import Field

from chalicelib.core.fields import Email, Line
from chalicelib.core.models import Changes, Command, Query

# A path on this site and nothing else, so that a sign-in cannot be made to lead elsewhere.
LOCAL_PATH = r"^/([A-Za-z0-9_-][A-Za-z0-9/_.-]{0,200})?(\?[A-Za-z0-9_.~=&%+-]{1,400})?$"


class RequestLink(Command):
    email: Email = Field(title="email address")
    next: str | None = Field(
        None, pattern=LOCAL_PATH, description="The page to open after signing in."
    )


class SiteReply(Query):
    """What a chess site sends the browser back with."""

    code: str | None = None
    state: str | None = None


class NewToken(Command):
    name: Line = Field(title="token's name")


class ExchangeLink(NewToken):
    link_token: str = Field(max_length=128, description="The last part of the emailed link.")


class AccountChanges(Changes):
    name: Line | None = None
