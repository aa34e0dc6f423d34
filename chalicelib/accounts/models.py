from datetime import datetime

from chalicelib.core.models import Actor, Record


class Account(Record):
    id: str
    email: str
    name: str | None = None
    created_at: datetime

    @property
    def as_actor(self) -> Actor:
        return Actor(id=self.id, email=self.email, name=self.name)


class Mailbox(Record):
    """An address that asked to sign in. It has an account once a link has been used."""

    email: str
    account_id: str | None = None
    links_sent_at: list[datetime] = []


class SignInLink(Record):
    secret_hash: str
    email: str
    next_path: str | None = None
    expires_at: datetime


class Credential(Record):
    """What a browser's cookie or a script's token stands for. The secret itself is never stored."""

    id: str
    secret_hash: str
    account_id: str
    name: str | None = None
    created_at: datetime
    expires_at: datetime | None = None
