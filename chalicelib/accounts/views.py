from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.accounts.credentials import Issued
from chalicelib.accounts.models import Account, ChessSite
from chalicelib.core.models import View


class LoginView(View):
    site: ChessSite
    username: str


class AccountView(View):
    id: str
    email: str | None = Field(description="Null for an account that a chess site signs in to.")
    name: str | None
    logins: list[LoginView]
    version: int

    @classmethod
    def of(cls, account: Account) -> Self:
        return cls.showing(account, logins=[*map(LoginView.showing, account.logins.values())])


class TokenView(View):
    id: str
    name: str
    created_at: datetime


class NewTokenView(TokenView):
    token: str | None = Field(description="Shown once. A repeated request gets null.")

    @classmethod
    def of(cls, issued: Issued) -> Self:
        return cls.showing(issued.credential, token=issued.secret)

    def without_secrets(self) -> Self:
        return self.but(token=None)
