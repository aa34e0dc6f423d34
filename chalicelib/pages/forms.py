"""A form's fields are named by their path in the command: entries.0.name."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from chalicelib.core.errors import EditConflict, FieldError, Malformed, Problem
from chalicelib.core.ids import digest
from chalicelib.pages.controls import controls_in
from chalicelib.pages.merging import Fields, editable
from chalicelib.tournaments.models import MOST_ENTRIES
from chalicelib.web.messages import MOST_BODY_BYTES

DEEPEST_PATH = 6


class FormSize(NamedTuple):
    most_fields: int
    most_bytes: int


GUESTS_FORM = FormSize(5000, MOST_BODY_BYTES)
# A director's may have three fields for each player. Lambda carries 6 MB, after base64.
SIGNED_IN_FORM = FormSize(3 * MOST_ENTRIES + 1000, 4 * MOST_BODY_BYTES)


def read_fields(body: bytes, size: FormSize) -> Fields:
    """Of two with one name the last wins, as for a checkbox."""
    try:
        pairs = parse_qsl(body.decode(), keep_blank_values=True, max_num_fields=size.most_fields)
    except ValueError:
        raise _Unreadable from None
    return {name: value.replace("\r\n", "\n") for name, value in pairs}


def nested(fields: Fields) -> dict[str, Any]:
    """The fields, nested by their paths."""
    tree: dict[str, Any] = {}
    try:
        for name, value in fields.items():
            *parents, leaf = name.split(".", DEEPEST_PATH)
            branch = tree
            for parent in parents:
                branch = branch.setdefault(parent, {})
            branch[leaf] = value
    except (TypeError, AttributeError):
        raise _Unreadable from None
    return {name: _with_lists(value) for name, value in tree.items()}


class _Unreadable(Malformed):
    def __init__(self) -> None:
        super().__init__("malformed_form", "That form could not be read.")


def _with_lists(node: object) -> object:
    """Numbered fields become a list, less the rows in which nothing was typed."""
    if not isinstance(node, dict):
        return node
    if not all(map(_is_row_number, node)):
        return {key: _with_lists(value) for key, value in node.items()}
    items = [_with_lists(node[key]) for key in sorted(node, key=int)]
    return [item for item in items if not _is_blank_row(item)]


def _is_row_number(step: str) -> bool:
    return step.isdecimal() and len(step) < 6


def _is_blank_row(item: object) -> bool:
    return isinstance(item, dict) and not any(str(value).strip() for value in item.values())


def flattened(node: object, *path: str) -> Iterator[tuple[str, str]]:
    """The fields that `nested` would read back as this."""
    if isinstance(node, dict | list):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield from flattened(value, *path, str(key))
    else:
        yield ".".join(path), str(node).lower() if isinstance(node, bool) else str(node)


def packed(fields: Fields) -> str:
    """As one field's value. Compressed, or it would be larger than the form that it is in."""
    filled = urlencode({name: value for name, value in fields.items() if value})
    return urlsafe_b64encode(zlib.compress(filled.encode())).decode()


def unpacked(value: str, size: FormSize) -> Fields:
    reader = zlib.decompressobj()
    try:
        body = reader.decompress(urlsafe_b64decode(value), size.most_bytes)
    except (ValueError, zlib.error):
        raise _Unreadable from None
    if not reader.eof:
        raise _Unreadable
    return read_fields(body, size)


@dataclass(frozen=True)
class Consequences:
    """What saving a form would bring about. The form is shown again, and waits for a yes."""

    sentences: Sequence[str]
    offers: dict[str, str] = field(default_factory=dict)  # checkboxes' labels, by field
    button: str = "Save these changes"
    address: str = ""  # where the form was sent

    def is_about(self, action: str | None) -> bool:
        """Whether the form with this action is the one that was sent."""
        form, sent = urlsplit(action or self.address), urlsplit(self.address)
        return form.path == sent.path and {*parse_qsl(form.query)} <= {*parse_qsl(sent.query)}

    @property
    def token(self) -> str:
        """A yes holds only for what was shown."""
        return digest(*self.sentences)[:16]


@dataclass(frozen=True)
class Form:
    """What a page's fields show: the stored values, or what was typed and what was wrong."""

    values: dict[str, Any] = field(default_factory=dict)
    errors: list[FieldError] = field(default_factory=list)
    is_edit: bool = False  # its values are those of a stored version
    opened: str | None = None  # what it held when it was opened, if that was an earlier request
    consequences: Consequences | None = None

    def asking(self, typed: dict[str, Any], consequences: Consequences) -> "Form":
        return replace(self, values=self.values | typed, consequences=consequences)

    def refused(self, typed: dict[str, Any], problem: Problem) -> "Form":
        values = self.values | typed
        if isinstance(problem, EditConflict):
            values["version"] = self.values.get("version")  # they have now been warned
        errors = problem.errors or [FieldError("", problem.code, problem.message)]
        return replace(self, values=values, errors=errors)

    def as_opened(self, html: str) -> str | None:
        """What an edit's fields held before anything was typed, for the form to send back."""
        if 'name="version"' not in html:
            return None
        if self.opened is None and self.is_edit:
            return packed(editable(controls_in(html)[0]))
        return self.opened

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
            if isinstance(node, list) and _is_row_number(step) and int(step) < len(node):
                node = node[int(step)]
            else:
                node = node.get(step) if isinstance(node, dict) else None
        return node
