"""Signing in at Lichess and Chess.com. Any of the invented people can be chosen."""

import base64
import hashlib
import json
import secrets
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, abort, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from infra.sandbox.rating_stand_ins import CHESSCOM_CLIENT_ID, CHESSCOM_SECRET
from infra.sandbox.rating_stand_ins.people import Person
from infra.sandbox.rating_stand_ins.sites import find_user, require_contact
from infra.template import Json


class _Grant(NamedTuple):
    person: Person
    asked: dict[str, str]


class OAuth:
    def __init__(self, people: list[Person]) -> None:
        self._people = people
        self._codes: dict[str, _Grant] = {}
        self.tokens: dict[str, Person] = {}

    def routes(self) -> Blueprint:
        routes = Blueprint("oauth", __name__)
        for path in ("/lichess/oauth", "/chesscom/authorize"):
            routes.get(path)(self._ask)
            routes.post(path)(self._answer)
        routes.post("/lichess/api/token")(self._lichess_token)
        routes.delete("/lichess/api/token")(self._revoke)
        routes.get("/lichess/api/account")(self._account)
        routes.get("/lichess/api/account/email")(self._email)
        routes.post("/chesscom/token")(self._chesscom_token)
        return routes

    def _ask(self) -> str:
        if (request.args["response_type"], request.args["code_challenge_method"]) != (
            "code",
            "S256",
        ):
            abort(400)
        people = [each for each in self._people if each.username and not each.has_closed_account]
        site = "Lichess" if request.path.startswith("/lichess") else "Chess.com"
        return render_template("authorize.html", site=site, people=people)

    def _answer(self) -> ResponseReturnValue:
        reply = {"error": "access_denied"}
        if username := request.form.get("username"):
            reply = {"code": secrets.token_hex(8)}
            self._codes[reply["code"]] = _Grant(find_user(self._people, username), {**request.args})
        query = urlencode(reply | {"state": request.args["state"]})
        return redirect(f"{request.args['redirect_uri']}?{query}")

    def _spend_code(self) -> Person:
        grant = self._codes.pop(request.form["code"], None)
        sent = {
            "code_challenge": _encoded(
                hashlib.sha256(request.form["code_verifier"].encode()).digest()
            ),
            "client_id": request.form["client_id"],
            "redirect_uri": request.form["redirect_uri"],
        }
        if not grant or not sent.items() <= grant.asked.items():
            abort(make_response({"error": "invalid_grant"}, 400))
        return grant.person

    def _lichess_token(self) -> Json:
        token = f"lio_{secrets.token_hex(8)}"
        self.tokens[token] = self._spend_code()
        return {"token_type": "Bearer", "access_token": token, "expires_in": 365 * 86400}

    def _token(self) -> str:
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        return token if token in self.tokens else abort(401)

    def _revoke(self) -> ResponseReturnValue:
        del self.tokens[self._token()]
        return "", 204

    def _account(self) -> Json:
        username = str(self.tokens[self._token()].username)
        return {"id": username.lower(), "username": username}

    def _email(self) -> Json:
        return {"email": self.tokens[self._token()].email}

    def _chesscom_token(self) -> ResponseReturnValue:
        require_contact()
        if request.form.get("client_secret") != CHESSCOM_SECRET:
            return {"error": "invalid_client"}, 401
        person = self._spend_code()
        claims = {
            "sub": hashlib.sha256(person.last.encode()).hexdigest()[:32],
            "aud": CHESSCOM_CLIENT_ID,
            "preferred_username": person.username,
            **({"email": person.email} if person.email else {}),
        }
        return {
            "token_type": "Bearer",
            "access_token": secrets.token_hex(8),
            "scope": "openid profile email" if person.email else "openid profile",
            "id_token": f"{_encoded(b'{}')}.{_encoded(json.dumps(claims).encode())}.unsigned",
        }


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
