from datetime import datetime
from enum import StrEnum

from chalicelib.core.models import Actor, Record, Value


class ChessSite(StrEnum):
    LICHESS = "lichess"
    CHESSCOM = "chesscom"

    @property
    def label(self) -> str:
        return "Lichess" if self is ChessSite.LICHESS else "Chess.com"


class Login(Value):
    """Who someone is at a chess site, as of their last sign-in."""

    site: ChessSite
    subject: str
    username: str
    email: str | None = None


class LoginOwner(Record):
    account_id: str


class Account(Record):
    format: int = 2

    id: str
    email: str | None = None
    name: str | None = None
    logins: dict[ChessSite, Login] = {}
    disabled: bool = False  # by the operator
    created_at: datetime

    @property
    def as_actor(self) -> Actor:
        logins = self.logins.values()
        return Actor(
            id=self.id,
            email=self.email,
            name=self.name,
            username=next((login.username for login in logins), None),
            site_email=next((login.email for login in logins if login.email), None),
        )


class Mailbox(Record):
    """An address that asked to sign in. It has an account once a link has been used."""

    email: str
    account_id: str | None = None
    links_sent_at: list[datetime] = []


class SignInLink(Record):
    secret_hash: str
    email: str
    next_path: str | None = None
    account_id: str | None = None  # one with no address, which asked to be given this one
    expires_at: datetime


class Credential(Record):
    """What a browser's cookie or a script's token stands for. The secret itself is never stored."""

    id: str
    secret_hash: str
    account_id: str
    name: str | None = None
    created_at: datetime
    expires_at: datetime | None = None
