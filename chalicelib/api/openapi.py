"""The API's description, generated from its routes and models."""

import inspect
import re
from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from chalicelib.api.door import JSON, ApiRoute, ProblemView
from chalicelib.core.models import View
from chalicelib.web.routes import Access

Json = dict[str, Any]
Use = tuple[type[BaseModel], JsonSchemaMode]


def describe(routes: Iterable[ApiRoute]) -> Json:
    routes = sorted(routes, key=lambda route: (route.path, route.method))
    uses: list[Use] = [(ProblemView, "serialization")]
    uses += [(r.types["command"], "validation") for r in routes if "command" in r.types]
    uses += [(view, "serialization") for route in routes if (view := _view_of(route))]
    references, schemas = models_json_schema(uses, ref_template="#/components/schemas/{model}")
    paths: dict[str, Json] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, references)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Clubknight", "version": "1"},
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _view_of(route: ApiRoute) -> type[View] | None:
    returned = route.types["return"]
    return returned if issubclass(returned, View) else None


def _operation(route: ApiRoute, references: dict[Any, Json]) -> Json:
    success: Json = {"description": HTTPStatus(route.status).phrase}
    if view := _view_of(route):
        success["content"] = {JSON: {"schema": references[view, "serialization"]}}
    problem = {"application/problem+json": {"schema": references[ProblemView, "serialization"]}}
    notes = [inspect.getdoc(route.handler), f"Who may call it: {route.access.value.lower()}."]
    operation: Json = {
        "operationId": route.handler.__name__,
        "summary": route.handler.__name__.replace("_", " ").capitalize(),
        "description": "\n\n".join(filter(None, notes)),
        "tags": [route.handler.__module__.rpartition(".")[2]],
        "security": [] if route.access is Access.ANYONE else [{"token": []}],
        "parameters": _parameters(route),
        "responses": {
            str(route.status): success,
            "default": {"description": "A refusal", "content": problem},
        },
    }
    if command := route.types.get("command"):
        content = {JSON: {"schema": references[command, "validation"]}}
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _parameters(route: ApiRoute) -> list[Json]:
    places = dict.fromkeys(re.findall(r"{(\w+)}", route.path), "path")
    if query := route.types.get("query"):
        places |= dict.fromkeys(query.model_fields, "query")
    if route.status == 201:
        places["Idempotency-Key"] = "header"
    return [
        {"name": name, "in": place, "required": place == "path", "schema": {"type": "string"}}
        for name, place in places.items()
    ]
