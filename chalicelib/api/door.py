"""How scripts sign in, ask and are refused."""

import json
import mimetypes
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

from chalicelib.accounts.credentials import TOKEN_PREFIX, identify
from chalicelib.api.idempotency import once, request_key
from chalicelib.core.errors import FieldError, Malformed, NotSignedIn, Problem
from chalicelib.core.fields import Id
from chalicelib.core.models import Actor, Query, View
from chalicelib.core.numbers import parse_json
from chalicelib.gateways.context import Context
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access, Door, Route
from chalicelib.web.volunteers import as_volunteer

Handler = TypeVar("Handler", bound=Callable[..., Any])

JSON = "application/json"


class Paging(Query):
    cursor: Id | None = None


class ProblemView(View):
    """RFC 9457."""

    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str
    errors: list[FieldError]


@dataclass(frozen=True)
class ApiRoute(Route):
    status: int
    minds_its_own_key: bool  # the use case is itself safe to repeat under an Idempotency-Key
    sends: tuple[str, ...] = ()  # a file's possible media types, if its address does not say

    @property
    def media_types(self) -> tuple[str, ...]:
        named, _ = mimetypes.guess_type(self.path)
        return self.sends or ((named,) if named else ())


class Api(Door):
    def get(
        self, path: str, access: Access, *, sends: tuple[str, ...] = ()
    ) -> Callable[[Handler], Handler]:
        return self._declare("GET", path, access, 200, sends=sends)

    def create(
        self, path: str, access: Access, *, minds_its_own_key: bool = False
    ) -> Callable[[Handler], Handler]:
        """A POST that answers 201 and honours Idempotency-Key."""
        return self._declare("POST", path, access, 201, minds_its_own_key)

    def post(self, path: str, access: Access, status: int = 200) -> Callable[[Handler], Handler]:
        return self._declare("POST", path, access, status)

    def put(self, path: str, access: Access) -> Callable[[Handler], Handler]:
        return self._declare("PUT", path, access, 200)

    def patch(self, path: str, access: Access) -> Callable[[Handler], Handler]:
        return self._declare("PATCH", path, access, 200)

    def delete(self, path: str, access: Access) -> Callable[[Handler], Handler]:
        return self._declare("DELETE", path, access, 204)

    def _declare(
        self,
        method: str,
        path: str,
        access: Access,
        status: int,
        minds_its_own_key: bool = False,
        sends: tuple[str, ...] = (),
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.add(
                ApiRoute(method, f"/v1{path}", access, handler, status, minds_its_own_key, sends)
            )
            return handler

        return register

    def identify(self, ctx: Context, request: Request, route: ApiRoute) -> Actor | None:
        """Cookies count for nothing here, so the API needs no CSRF protection."""
        token = bearer_token(request)
        if not token or (
            route.access is Access.TOKEN_HOLDER and not token.startswith(TOKEN_PREFIX)
        ):
            return None
        if actor := identify(ctx, "TOKEN", token):
            return actor
        if route.access is Access.SCORER and (volunteer := as_volunteer(ctx, request, token)):
            return volunteer
        raise NotSignedIn("That API token is unknown, or has been revoked.")

    def answer(
        self, ctx: Context, request: Request, route: ApiRoute, parameters: dict[str, str]
    ) -> Reply:
        body = _read_json(request.body()) if "command" in route.types else None
        run = partial(route.call, ctx, request, parameters, body)
        key = request_key(request) if route.status == 201 and not route.minds_its_own_key else None
        result = once(ctx, request.path, key, body, run) if key else run()
        if isinstance(result, Reply):
            return result
        encoded = result.model_dump_json() if isinstance(result, View) else result or ""
        is_accepted = route.status == 201 and isinstance(result, View) and result.is_under_way
        return Reply(encoded.encode(), JSON, 202 if is_accepted else route.status)

    def refuse(self, ctx: Context, request: Request, problem: Problem) -> Reply:
        title = HTTPStatus(problem.status).phrase
        view = ProblemView.showing(problem, type="about:blank", title=title, detail=problem.message)
        headers = {"WWW-Authenticate": "Bearer"} if isinstance(problem, NotSignedIn) else {}
        body = view.model_dump_json().encode()
        return Reply(body, "application/problem+json", problem.status, headers)


def bearer_token(request: Request) -> str | None:
    scheme, _, token = (request.header("authorization") or "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def held_token(request: Request) -> str | None:
    """An order's or an entry's."""
    return request.query.get("token") or bearer_token(request)


def _read_json(body: bytes) -> object:
    try:
        data = parse_json(body or b"{}")
        json.dumps(data, default=str, ensure_ascii=False).encode()  # refuses lone surrogates
    except (ValueError, ArithmeticError, RecursionError):
        raise Malformed("malformed_json", "The body is not valid JSON.") from None
    return data
