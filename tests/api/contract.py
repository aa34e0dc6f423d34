"""The committed OpenAPI file, which running this module rewrites, and what would break a script."""

import json
from pathlib import Path

from app import app
from chalicelib.api.door import ApiRoute
from chalicelib.api.openapi import describe
from chalicelib.web.routes import declared_routes
from chalicelib.web.site import UNKNOWN_API_ROUTE

FILE = Path(__file__).parents[2] / "docs/openapi.json"
RELEASES = Path(__file__).parent / "releases"  # the description as each release had it

_UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")
_LOWER_BOUNDS = ("minimum", "minLength", "minItems")


def current():
    routes = [route for route in declared_routes(app) if isinstance(route, ApiRoute)]
    described = describe(route for route in routes if route.path != UNKNOWN_API_ROUTE)
    return json.loads(json.dumps(described))


def breaks(old, new):
    """What a script that was written against `old` could trip over in `new`."""
    found = []
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            now = new["paths"].get(path, {}).get(method)
            said = _in_operation(_inlined(was, old), _inlined(now, new)) if now else ["is gone"]
            found += [f"{method.upper()} {path}: {each}" for each in said]
    return found


def _inlined(node, document, within=()):
    if isinstance(node, list):
        return [_inlined(each, document, within) for each in node]
    if not isinstance(node, dict):
        return node
    if name := node.get("$ref", "").rpartition("/")[2]:
        schema = {} if name in within else document["components"]["schemas"][name]
        return _inlined(schema, document, (*within, name))
    return {key: _inlined(value, document, within) for key, value in node.items()}


def _in_operation(was, now):
    if now["security"] and not was["security"]:
        yield "needs a token"
    names = {each["name"] for each in now["parameters"]}
    yield from (
        f"{each['name']} is gone" for each in was["parameters"] if each["name"] not in names
    )
    yield from _in_request(_schema(was.get("requestBody")), _schema(now.get("requestBody")), "body")
    for status, reply in was["responses"].items():
        if status in now["responses"]:
            yield from _in_reply(_schema(reply), _schema(now["responses"][status]), "reply")
        else:
            yield f"no longer answers {status}"


def _schema(message):
    return next(iter((message or {}).get("content", {}).values()), {}).get("schema", {})


def _kinds(schema):
    """The alternatives that it allows, by their JSON type."""
    if options := schema.get("anyOf"):
        return {kind: each for option in options for kind, each in _kinds(option).items()}
    kinds = schema.get("type", "anything")
    return dict.fromkeys([kinds] if isinstance(kinds, str) else kinds, schema)


def _parts(schema, at):
    named = {f"{at}.{name}": part for name, part in schema.get("properties", {}).items()}
    return named | ({f"{at}[]": schema["items"]} if "items" in schema else {})


def _in_parts(was, now, at, compare):
    parts = _parts(now, at)
    for place, part in _parts(was, at).items():
        yield from compare(part, parts[place], place) if place in parts else [f"{place} is gone"]


def _in_request(old, new, at):
    for kind, was in _kinds(old).items():
        now = _kinds(new).get(kind, new if kind == "anything" else None)
        if now is None:
            yield f"{at} no longer takes {kind}"
            continue
        for name in sorted(set(now.get("required", [])) - set(was.get("required", []))):
            yield f"{at}.{name} is now required"
        if _is_narrower(was, now):
            yield f"{at} takes fewer values"
        yield from _in_parts(was, now, at, _in_request)


def _is_narrower(was, now):
    return (
        any(now[bound] < was.get(bound, float("inf")) for bound in _UPPER_BOUNDS if bound in now)
        or any(
            now[bound] > was.get(bound, -float("inf")) for bound in _LOWER_BOUNDS if bound in now
        )
        or ("enum" in now and not set(now["enum"]) >= set(was.get("enum", [object()])))
    )


def _in_reply(old, new, at):
    """A status or a code may gain values, so enums are let be."""
    for kind, now in _kinds(new).items() if old else ():
        if was := _kinds(old).get(kind):
            yield from _in_parts(was, now, at, _in_reply)
        else:
            yield f"{at} may now be {kind}"


if __name__ == "__main__":
    FILE.write_text(json.dumps(current(), indent=1, ensure_ascii=False) + "\n")
