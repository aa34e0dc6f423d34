"""One thing that was done, and the record that keeps it."""

import re
from datetime import datetime
from enum import Enum
from functools import cache
from typing import Any

from chalicelib.core.discovery import classes_in
from chalicelib.core.models import Record, Value
from chalicelib.core.money import Money

Fact = int | str | Money | list[str]

# In format 1, a person's own words followed a colon in these sentences, and in no others.
_ENDS_IN_PRIVATE = re.compile(
    r"(Paid [^:]+|Refunded [^:]+|Excluded from prizes|Reopened): (.*)", re.DOTALL
)


class Deed(Value):
    kind: str
    facts: dict[str, Fact] = {}
    private: str | None = None  # what a person wrote, which may be about a child
    also: list["Deed"] = []

    def with_facts(self, **facts: Fact) -> "Deed":
        return self.but(facts=self.facts | facts)

    def then(self, *more: "Deed") -> "Deed":
        return self.but(also=[*self.also, *more])

    def without_private(self) -> "Deed":
        return self.but(private=None, also=[each.without_private() for each in self.also])

    def __str__(self) -> str:
        facts = {k: ", ".join(v) if isinstance(v, list) else v for k, v in self.facts.items()}
        # After a rollback there may be kinds that this release does not know.
        words = _wording().get(self.kind, "Made a change").format_map(facts)
        if self.private:
            words += f": {self.private}"
        for more in map(str, self.also):
            words += more if more.startswith(",") else f"; {more}"
        return words


class Kind(Enum):
    """Call a member with its facts for a Deed. Its value is the wording, which may change.
    Its class and name are stored, and may not."""

    @property
    def stored_as(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __call__(self, *, private: str | None = None, **facts: Fact) -> Deed:
        return Deed(kind=self.stored_as, facts=facts, private=private)


class InFormat1(Kind):
    SENTENCE = "{words}"


@cache
def _wording() -> dict[str, str]:
    groups = (each for each in classes_in("chalicelib.history") if issubclass(each, Kind))
    return {kind.stored_as: kind.value for group in groups for kind in group}


class HistoryRecord(Record):
    """Who did what, and when. Only erasing a player changes one."""

    format: int = 2
    id: str
    deed: Deed
    at: datetime

    @classmethod
    def upgrade(cls, item: dict[str, Any]) -> dict[str, Any]:
        found = _ENDS_IN_PRIVATE.fullmatch(item["what"])
        words, private = found.groups() if found else (item["what"], None)
        return item | {"deed": InFormat1.SENTENCE(words=words, private=private)}

    @property
    def what(self) -> str:
        return str(self.deed)
