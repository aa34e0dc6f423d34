"""Signing in at Lichess or Chess.com: OAuth's authorization code flow, with PKCE."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from oauthlib.oauth2 import OAuth2Error, WebApplicationClient
from pydantic import BaseModel
from requests import RequestException
from requests_oauthlib import OAuth2Session

from chalicelib.gateways.chess_sites.types import ServiceUnavailable, user_agent

TIMEOUT_SECONDS = 3


class Visitor(NamedTuple):
    subject: str  # unlike a username, it is theirs for good
    username: str
    email: str | None  # neither site promises that it was ever confirmed


class _LichessAccount(BaseModel):
    id: str
    username: str


class _LichessEmail(BaseModel):
    email: str | None = None


class _TokenClaims(BaseModel, coerce_numbers_to_str=True):
    sub: str
    aud: str | list[str]
    preferred_username: str
    email: str | None = None


@dataclass(frozen=True)
class _Flow:
    url: str
    client_id: str
    return_url: str
    verifier: str
    contact: str

    def _address(self, path: str, scope: str, state: str) -> str:
        challenge = WebApplicationClient(self.client_id).create_code_challenge(
            self.verifier, "S256"
        )
        session = OAuth2Session(self.client_id, redirect_uri=self.return_url, scope=scope)
        address, _ = session.authorization_url(
            self.url + path, state, code_challenge=challenge, code_challenge_method="S256"
        )
        return str(address)

    @contextmanager
    def _signed_in(self, path: str, code: str, **more: Any) -> Iterator[OAuth2Session]:
        try:
            # With no scope, since a person may grant less than was asked for.
            with OAuth2Session(self.client_id, redirect_uri=self.return_url) as session:
                session.headers["User-Agent"] = user_agent(self.contact)
                session.fetch_token(
                    self.url + path,
                    code,
                    include_client_id=True,
                    code_verifier=self.verifier,
                    timeout=TIMEOUT_SECONDS,
                    **more,
                )
                yield session
        except (OAuth2Error, RequestException, LookupError, ValueError) as error:
            raise ServiceUnavailable(type(error).__name__) from None


@dataclass(frozen=True)
class LichessSignIn(_Flow):
    def address(self, state: str) -> str:
        return self._address("/oauth", "email:read", state)

    def visitor(self, code: str) -> Visitor:
        with self._signed_in("/api/token", code) as session:
            reply = session.get(f"{self.url}/api/account", timeout=TIMEOUT_SECONDS)
            account, email = _LichessAccount.model_validate_json(reply.content), None
            with suppress(RequestException, ValueError):
                reply = session.get(f"{self.url}/api/account/email", timeout=TIMEOUT_SECONDS)
                email = _LichessEmail.model_validate_json(reply.content).email
            with suppress(RequestException):  # the token would last a year, and we are done
                session.delete(f"{self.url}/api/token", timeout=TIMEOUT_SECONDS)
            return Visitor(account.id, account.username, email)


@dataclass(frozen=True)
class ChessComSignIn(_Flow):
    client_secret: str

    def address(self, state: str) -> str:
        return self._address("/authorize", "openid profile email", state)

    def visitor(self, code: str) -> Visitor:
        with self._signed_in("/token", code, client_secret=self.client_secret) as session:
            # It came straight from the token endpoint, so TLS vouches for it in place of its
            # signature, as OpenID Connect Core 3.1.3.7 allows.
            payload = str(session.token["id_token"]).split(".")[1]
            claims = _TokenClaims.model_validate_json(base64.urlsafe_b64decode(payload + "=="))
            if claims.aud not in (self.client_id, [self.client_id]):
                raise ServiceUnavailable("another client's token")
            return Visitor(claims.sub, claims.preferred_username, claims.email)
