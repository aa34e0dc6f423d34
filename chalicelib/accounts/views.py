from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.accounts.credentials import Issued
from chalicelib.core.models import View


class AccountView(View):
    id: str
    email: str
    name: str | None
    version: int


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
