"""A form's fields are named by their path in the command: entries.0.name."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from chalicelib.core.errors import EditConflict, FieldError, Malformed, Problem

MOST_FIELDS = 5000
DEEPEST_PATH = 6


def read_form(body: bytes) -> dict[str, Any]:
    """Nests the fields by their paths. Of two with one name the last wins, as for a checkbox."""
    tree: dict[str, Any] = {}
    try:
        pairs = parse_qsl(body.decode(), keep_blank_values=True, max_num_fields=MOST_FIELDS)
        for name, value in pairs:
            *parents, leaf = name.split(".", DEEPEST_PATH)
            branch = tree
            for parent in parents:
                branch = branch.setdefault(parent, {})
            branch[leaf] = value.replace("\r\n", "\n")
    except (ValueError, TypeError, AttributeError):
        raise Malformed("malformed_form", "That form could not be read.") from None
    return {name: _with_lists(value) for name, value in tree.items()}


def _with_lists(node: object) -> object:
    """Numbered fields become a list, less the rows in which nothing was typed."""
    if not isinstance(node, dict):
        return node
    if not all(key.isdecimal() and len(key) < 6 for key in node):
        return {key: _with_lists(value) for key, value in node.items()}
    items = [_with_lists(node[key]) for key in sorted(node, key=int)]
    return [item for item in items if not _is_blank_row(item)]


def _is_blank_row(item: object) -> bool:
    return isinstance(item, dict) and not any(str(value).strip() for value in item.values())


def flattened(node: object, *path: str) -> Iterator[tuple[str, str]]:
    """The fields that `read_form` would read back as this."""
    if isinstance(node, dict | list):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield from flattened(value, *path, str(key))
    else:
        yield ".".join(path), str(node).lower() if isinstance(node, bool) else str(node)


@dataclass(frozen=True)
class Form:
    """What a page's fields show: the stored values, or what was typed and what was wrong."""

    values: dict[str, Any] = field(default_factory=dict)
    errors: list[FieldError] = field(default_factory=list)

    def refused(self, typed: dict[str, Any], problem: Problem) -> "Form":
        values = self.values | typed
        if isinstance(problem, EditConflict):
            values["version"] = self.values.get("version")  # they have now been warned
        return Form(values, problem.errors or [FieldError("", problem.code, problem.message)])

    def value(self, path: str) -> str:
        found = self._find(path)
        if isinstance(found, bool):
            return str(found).lower()
        return "" if found is None or isinstance(found, dict | list) else str(found)

    def count(self, path: str) -> int:
        found = self._find(path)
        return len(found) if isinstance(found, list) else 0

    def has(self, path: str) -> bool:
        """Whether any field under this one has a value."""
        found = self._find(path)
        return isinstance(found, dict) and any(found.values())

    def error(self, path: str) -> str | None:
        return next((error.message for error in self.errors if error.field == path), None)

    def _find(self, path: str) -> object:
        node: Any = self.values
        for step in path.split("."):
            if isinstance(node, list):
                node = {str(index): item for index, item in enumerate(node)}
            node = node.get(step) if isinstance(node, dict) else None
        return node
