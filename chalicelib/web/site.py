"""The Chalice app. API Gateway sends it every path, and it finds the route itself.

That keeps the stack clear of API Gateway's limit of 300 resources, and lets an unknown address
have a proper 404 page instead of the gateway's 403.
"""

import re
from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any

from chalice.app import Blueprint, Chalice, Request

UNKNOWN_PAGE = "/{proxy+}"
UNKNOWN_API_ROUTE = "/v1/{proxy+}"

# Ids, codes and tokens. Anything else is no address of ours, so it never reaches a key.
_PARAMETER = re.compile(r"[A-Za-z0-9_.-]{1,128}")
_request: ContextVar[Request | None] = ContextVar("request", default=None)


class Site(Chalice):
    def __init__(self, app_name: str, blueprints: Iterable[Blueprint]) -> None:
        super().__init__(app_name, configure_logs=False)
        self.api.binary_types = ["*/*"]
        for blueprint in blueprints:
            self.register_blueprint(blueprint)
        # Sorted, a literal segment comes before a {parameter}.
        self._templates = [(path, path.split("/")) for path in sorted(self.routes)]

    @property
    def current_request(self) -> Request | None:
        """Chalice keeps this on the app, where concurrent requests would swap it."""
        return _request.get()

    @current_request.setter
    def current_request(self, request: Request | None) -> None:
        _request.set(request)

    def __call__(self, event: Any, context: Any) -> dict[str, Any]:
        path = "/" + event["path"].strip("/")
        method = "GET" if event["httpMethod"] == "HEAD" else event["httpMethod"]
        template, parameters = self._match(path)
        allowed = sorted(self.routes[template]) if template else []
        if method not in allowed:
            template = UNKNOWN_API_ROUTE if f"{path}/".startswith("/v1/") else UNKNOWN_PAGE
            method = "GET"
        routing = {"resourcePath": template, "httpMethod": method, "allowedMethods": allowed}
        # Every reply is binary, and Chalice refuses to send one unless the client asked for it.
        headers = {name.lower(): value for name, value in (event["headers"] or {}).items()}
        routed = {
            "pathParameters": parameters,
            "headers": headers | {"accept": "*/*"},
            "requestContext": event["requestContext"] | routing,
        }
        return super().__call__(event | routed, context)

    def _match(self, path: str) -> tuple[str | None, dict[str, str]]:
        segments = path.split("/")
        for template, parts in self._templates:
            if len(parts) == len(segments) and all(map(_fits, parts, segments)):
                pairs = zip(parts, segments, strict=True)
                return template, {part[1:-1]: value for part, value in pairs if part[:1] == "{"}
        return None, {}


def _fits(part: str, segment: str) -> bool:
    if part.startswith("{"):
        return part != "{proxy+}" and _PARAMETER.fullmatch(segment) is not None
    return part == segment
