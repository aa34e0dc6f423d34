"""Declaring routes, and what happens around every one of them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, get_type_hints

from chalice.app import Blueprint, Chalice, Response

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Busy, NotFound, Problem, TooMany, WrongMethod
from chalicelib.core.models import Actor
from chalicelib.core.telemetry import correlated, logger
from chalicelib.gateways.allowances import Allowance
from chalicelib.gateways.context import Context, default_context
from chalicelib.gateways.parameters import FOR_THE_SITE
from chalicelib.web.caching import Unchanged
from chalicelib.web.guests import limit_guests, network_of
from chalicelib.web.messages import Reply, Request
from chalicelib.web.site import Site

# With no form-action: browsers apply it to the redirect, and a club's Stripe may have any domain.
CONTENT_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": CONTENT_POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",  # some addresses carry a token
    "Strict-Transport-Security": "max-age=31536000",
    "X-Content-Type-Options": "nosniff",
}


class Access(StrEnum):
    """Who may call a route. The door asks for sign-in, and the use case checks the rest."""

    ANYONE = "Anyone"
    TOKEN_HOLDER = "Whoever has the token"  # noqa: S105
    SIGNED_IN = "Anyone signed in"
    MEMBER = "The club's members"
    SCORER = "The club's tournament directors, admins and owners, and the tournament's volunteers"
    TD = "The club's tournament directors, admins and owners"
    ADMIN = "The club's admins and owners"
    OWNER = "The club's owners"
    OPERATOR = "Whoever runs the site"

    @property
    def needs_sign_in(self) -> bool:
        return self not in (Access.ANYONE, Access.TOKEN_HOLDER)


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    access: Access
    handler: Callable[..., Any]

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.handler)

    def call(
        self, ctx: Context, request: Request, parameters: dict[str, str], body: object = None
    ) -> Any:
        """A handler names what it needs: path parameters, `request`, `query`, and the body as
        a `command` or else as it was `typed`."""
        arguments: dict[str, object] = {
            name: _number(value) if self.types[name] is int else value
            for name, value in parameters.items()
            if name in self.types
        }
        if "request" in self.types:
            arguments["request"] = request
        if "query" in self.types:
            arguments["query"] = decode(self.types["query"], request.query)
        if "command" in self.types:
            arguments["command"] = decode(self.types["command"], body)
        if "typed" in self.types:
            arguments["typed"] = body
        return self.handler(ctx, **arguments)


def _number(segment: str) -> int:
    if not segment.isdigit() or len(segment) > 9:
        raise NotFound("address")
    return int(segment)


class Door(Blueprint, ABC):
    """One way in to the use cases. It knows how its callers sign in, ask and are refused."""

    def __init__(self, import_name: str, *, allowance: Allowance | None = None) -> None:
        """Guests at its routes spend `allowance` in place of the usual ones."""
        super().__init__(import_name)
        self._allowance = allowance

    @abstractmethod
    def identify(self, ctx: Context, request: Request, route: Any) -> Actor | None: ...

    @abstractmethod
    def answer(
        self, ctx: Context, request: Request, route: Any, parameters: dict[str, str]
    ) -> Reply: ...

    @abstractmethod
    def refuse(self, ctx: Context, request: Request, problem: Problem) -> Reply: ...

    def add(self, route: Route) -> None:
        def view(**parameters: str) -> Response:
            return self._serve(route, parameters)

        view.route = route  # type: ignore[attr-defined]
        self.route(route.path, methods=[route.method], content_types=["*/*"])(view)

    def _serve(self, route: Route, parameters: dict[str, str]) -> Response:
        started = time.perf_counter()
        request = Request(self.current_request)
        with correlated(request.id):
            reply = self._reply(request, route, parameters)
            milliseconds = round((time.perf_counter() - started) * 1000)
            # The template, not the path, which may hold a secret.
            served = f"{route.method} {route.path}"
            logger.info("Served", route=served, status=reply.status, milliseconds=milliseconds)
        headers: dict[str, Any] = _HEADERS | reply.headers
        headers |= {"Content-Type": reply.content_type, "X-Correlation-Id": request.id}
        if reply.cookies:
            headers["Set-Cookie"] = reply.cookies
        return Response(reply.body, headers, reply.status)

    def _reply(self, request: Request, route: Route, parameters: dict[str, str]) -> Reply:
        ctx = default_context()
        try:
            ctx.parameters.read_ahead(FOR_THE_SITE)
            ctx = ctx.called_from(network_of(ctx, request))
            ctx = ctx.acting_as(self.identify(ctx, request, route))
            if route.access.needs_sign_in:
                ctx.require_actor()
            limit_guests(ctx, request, self._allowance)
            reply = self.answer(ctx, request, route, parameters).packed_for(request)
            if reply.status == 200 and not reply.cookies:
                reply.headers |= request.kept_as
            return reply
        except Unchanged:
            return Reply(status=304, headers=request.kept_as)
        except Problem as refusal:
            problem = refusal
        except Exception:
            logger.exception("Unexpected error")
            problem = Problem(
                "internal_error", "Something went wrong on our side. Please try again."
            )
        reply = self.refuse(ctx, request, problem)
        if isinstance(problem, WrongMethod):
            reply.headers["Allow"] = ", ".join(problem.allowed)
        if isinstance(problem, Busy):
            reply.headers["Retry-After"] = "2"
        if isinstance(problem, TooMany) and problem.seconds_to_wait:
            reply.headers["Retry-After"] = str(problem.seconds_to_wait)
        return reply


def declared_routes(app: Chalice) -> list[Route]:
    """Fails on a route that was added past a door, and so declares no access."""
    if isinstance(app, Site):
        app.register_everything()
    entries = (entry for methods in app.routes.values() for entry in methods.values())
    return [entry.view_function.route for entry in entries]  # type: ignore[attr-defined]
