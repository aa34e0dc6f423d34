"""The Chalice app. API Gateway sends it every path, and it finds the route itself.

That keeps the stack clear of API Gateway's limit of 300 resources, and lets an unknown address
have a proper 404 page instead of the gateway's 403.
"""

import gc
import json
import re
from collections.abc import Mapping
from contextvars import ContextVar
from importlib import import_module
from pathlib import Path
from typing import Any

from chalice.app import Chalice, Request

from chalicelib.core.discovery import modules_declaring

# Where each path's methods are declared. The build writes it, so that a cold start imports only
# the module that its request needs. Without it, every module is imported at once.
Index = dict[str, dict[str, tuple[str, str]]]
INDEX = Path(__file__).with_name("index.json")

UNKNOWN_PAGE = "/{proxy+}"
UNKNOWN_API_ROUTE = "/v1/{proxy+}"

# Ids, codes and tokens. Anything else is no address of ours, so it never reaches a key.
_PARAMETER = re.compile(r"[A-Za-z0-9_.-]{1,128}")
_request: ContextVar[Request | None] = ContextVar("request", default=None)


class Site(Chalice):
    def __init__(self, app_name: str, blueprints: Mapping[str, str]) -> None:
        """`blueprints` gives, for each package, the name that its modules declare one under."""
        super().__init__(app_name, configure_logs=False)
        # Importing makes many objects and no garbage. Looking for some would slow a cold start.
        gc.set_threshold(200_000)
        self.api.binary_types = ["*/*"]
        self._blueprints = blueprints
        self._registered: set[str] = set()
        self.index: Index = json.loads(INDEX.read_text()) if INDEX.exists() else {}
        if not self.index:
            self.register_everything()
        else:
            # Lambda gives more CPU to the import than to the request, so load the common part now.
            self._register(*self.index[UNKNOWN_PAGE]["GET"])
        # Sorted, a literal segment comes before a {parameter}.
        self._templates = [(path, path.split("/")) for path in sorted(self.index)]

    def register_everything(self) -> None:
        for package, name in self._blueprints.items():
            for module in modules_declaring(package, name):
                self._register(module, name)
                for path, methods in self.routes.items():
                    for method in methods:
                        self.index.setdefault(path, {}).setdefault(method, (module, name))

    def _register(self, module: str, name: str) -> None:
        if module not in self._registered:
            self.register_blueprint(getattr(import_module(module), name))
            self._registered.add(module)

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
        allowed = sorted(self.index[template]) if template else []
        if not template or method not in allowed:
            template = UNKNOWN_API_ROUTE if f"{path}/".startswith("/v1/") else UNKNOWN_PAGE
            method = "GET"
        self._register(*self.index[template][method])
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
