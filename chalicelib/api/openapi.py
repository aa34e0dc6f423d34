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
    uses += [(r.types["query"], "validation") for r in routes if "query" in r.types]
    uses += [(view, "serialization") for route in routes if (view := _view_of(route))]
    references, schemas = models_json_schema(uses, ref_template="#/components/schemas/{model}")
    # A query's fields become parameters, so its own schema is not listed.
    queries = {r.types["query"].__name__ for r in routes if "query" in r.types}
    fields = {name: schemas["$defs"].pop(name) for name in queries}
    paths: dict[str, Json] = {}
    for route in routes:
        query = fields[route.types["query"].__name__] if "query" in route.types else {}
        operation = _operation(route, references) | {"parameters": _parameters(route, query)}
        paths.setdefault(route.path, {})[route.method.lower()] = operation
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
    elif media_types := route.media_types:
        success["content"] = {each: {} for each in media_types}
    problem = {"application/problem+json": {"schema": references[ProblemView, "serialization"]}}
    notes = [inspect.getdoc(route.handler), f"Who may call it: {route.access.value.lower()}."]
    operation: Json = {
        "operationId": route.handler.__name__,
        "summary": route.handler.__name__.replace("_", " ").capitalize(),
        "description": "\n\n".join(filter(None, notes)),
        "tags": [route.handler.__module__.rpartition(".")[2]],
        "security": [] if route.access is Access.ANYONE else [{"token": []}],
        "responses": {
            str(route.status): success,
            "default": {"description": "A refusal", "content": problem},
        },
    }
    if view and route.status == 201 and view.is_under_way is not View.is_under_way:
        operation["responses"]["202"] = success | {"description": HTTPStatus.ACCEPTED.phrase}
    if command := route.types.get("command"):
        content = {JSON: {"schema": references[command, "validation"]}}
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _parameters(route: ApiRoute, query: Json) -> list[Json]:
    def parameter(name: str, place: str, schema: Json, *, required: bool = False) -> Json:
        return {"name": name, "in": place, "required": required, "schema": schema}

    text, number = {"type": "string"}, {"type": "integer"}
    found = [
        parameter(name, "path", number if route.types.get(name) is int else text, required=True)
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    found += [
        parameter(name, "query", _never_null(schema), required=name in query.get("required", []))
        for name, schema in query.get("properties", {}).items()
    ]
    return [*found, parameter("Idempotency-Key", "header", text)] if route.status == 201 else found


def _never_null(schema: Json) -> Json:
    """In an address, no answer is no parameter."""
    options = [each for each in schema.get("anyOf", []) if each.get("type") != "null"]
    rest = {key: value for key, value in schema.items() if key != "anyOf" and value is not None}
    if not options:
        return rest
    return rest | (options[0] if len(options) == 1 else {"anyOf": options})
