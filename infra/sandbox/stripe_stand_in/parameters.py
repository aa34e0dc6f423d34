"""Reads a request's parameters, and checks their names against the SDK's own types."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from stripe import RequestOptions
from typing_extensions import NotRequired, is_typeddict  # noqa: UP035 (as the SDK's types do)

from infra.sandbox.stripe_stand_in import Refusal
from infra.template import Json

# Names in the inherited RequestOptions that the SDK does not import at run time.
_ONLY_FOR_TYPE_CHECKERS = {"StripeContext": object, "Mapping": Mapping}


def unflatten(form: Mapping[str, str]) -> Json:
    """a[b][0]=c becomes {"a": {"b": ["c"]}}."""
    tree: Json = {}
    for name, value in form.items():
        *parents, leaf = re.findall(r"[^\[\]]+", name)
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[leaf] = value
    return {name: _listed(value) for name, value in tree.items()}


def _listed(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    inner = {name: _listed(value) for name, value in node.items()}
    return list(inner.values()) if "0" in inner else inner


def check(given: Json, shape: type, path: str = "") -> None:
    fields = _fields(shape)
    for name in given.keys() - fields.keys():
        raise Refusal(f"Received unknown parameter: {path}{name}")
    for name, annotation in fields.items():
        if name not in given and not _is_optional(annotation):
            raise Refusal(f"Missing required param: {path}{name}")
    for name, value in given.items():
        for inner in _shapes_in(fields[name]):
            for item in value if isinstance(value, list) else [value]:
                check(item, inner, f"{path}{name}.")


def _is_optional(annotation: object) -> bool:
    origin: object = get_origin(annotation)
    return origin is NotRequired


@cache
def _fields(shape: type) -> Json:
    hints = get_type_hints(shape, localns=_ONLY_FOR_TYPE_CHECKERS, include_extras=True)
    return {
        name: hint for name, hint in hints.items() if name not in RequestOptions.__annotations__
    }


def _shapes_in(annotation: Any) -> Iterator[type]:
    if is_typeddict(annotation):
        yield annotation
    for inner in get_args(annotation):
        yield from _shapes_in(inner)
