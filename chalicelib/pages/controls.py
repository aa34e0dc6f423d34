"""Reads a drawn form as a browser does: what each field would send, and what it is called."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

_TICKS = {"true": "Yes", "false": "No"}


@dataclass
class Control:
    value: str = ""
    label: list[str] = field(default_factory=list)
    choices: dict[str, list[str]] = field(default_factory=dict)  # the words for each value
    is_hidden: bool = True

    @property
    def title(self) -> str:
        return _joined(self.label).removesuffix(" (optional)")

    def say(self, value: str) -> str:
        words = _joined(self.choices.get(value, [value]))
        return f"“{words}”" if words else "nothing"


def _joined(pieces: list[str]) -> str:
    return " ".join(" ".join(pieces).split())


def controls_in(html: str) -> list[dict[str, Control]]:
    """For each form on a page, or for the fields of one form."""
    reader = _FormReader()
    reader.feed(html)
    return [form for form in reader.forms if form]


class _FormReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.forms: list[dict[str, Control]] = [{}]
        self._tag = ""
        self._control = Control()
        self._words: list[str] = []  # where text goes just now
        self._label: list[str] = []
        self._legend: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._tag = tag
        if tag == "form":
            self.forms.append({})
        elif tag == "label":
            self._words = self._label = []
        elif tag == "legend":
            self._words = self._legend = []
        elif tag == "option":
            self._add_option(given)
        elif tag in ("input", "select", "textarea") and "name" in given:
            self._add_field(given)

    def handle_endtag(self, tag: str) -> None:
        self._tag = ""
        if tag in ("label", "legend", "option"):
            self._words = []
        elif tag in ("select", "textarea"):
            self._control = Control()

    def handle_data(self, data: str) -> None:
        if self._tag == "textarea":
            self._control.value += data
        else:
            self._words.append(data)

    def _add_option(self, given: dict[str, str]) -> None:
        value = given.get("value", "")
        if "selected" in given or not self._control.choices:
            self._control.value = value
        self._words = self._control.choices[value] = []

    def _add_field(self, given: dict[str, str]) -> None:
        control = self.forms[-1].setdefault(given["name"], Control())
        kind, value = given.get("type"), given.get("value", "")
        self._control = Control() if self._tag == "input" else control
        if kind not in ("checkbox", "radio") or "checked" in given:
            control.value = value
        if kind == "hidden":
            return
        control.is_hidden = False
        control.label = [given["aria-label"]] if "aria-label" in given else self._label
        if kind == "checkbox":
            control.choices = {tick: [word] for tick, word in _TICKS.items()}
        elif kind == "radio":
            control.label, control.choices[value] = self._legend, self._label
