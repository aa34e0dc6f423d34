"""One name from a row's name columns."""

import re
from collections.abc import Mapping
from itertools import takewhile

from chalicelib.players.models import Title
from chalicelib.players.names import parse_name
from chalicelib.players.spelling import words_of
from chalicelib.sheets.name_cells import unquoted

# A typed list's "1. ", and what German lists put last: "Orrel,Sam,Prof. Dr."
_AROUND_A_NAME = re.compile(r"^[0-9]{1,4}[.)] +|, ?(?:(?:Prof|Dr)\. ?)+$")


def name_and_title(cells: Mapping[str, str], *, surname_first: bool) -> tuple[str, str | None]:
    """The name as the entry form takes it, and a title that was written before it."""
    parts = ("name", "first_name", "last_name")
    whole, given, family = (unquoted(cells.get(each, "")) for each in parts)
    if given and family:
        family = f"{cells.get('last_name_prefix', '')} {family}".strip()
        given, title = _without_title(given, words_left=1)
        return f"{family}, {given}", title
    name = _AROUND_A_NAME.sub("", whole or given or family)
    name, title = _without_title(name, words_left=2)
    return _with_comma(name) if surname_first and "name" in cells else name, title


def _without_title(name: str, words_left: int) -> tuple[str, str | None]:
    # In capitals only, and never down to half a name: Im is a family name too.
    first, _, rest = name.partition(" ")
    title = first.strip("().")
    if title in Title.__members__ and len(words_of(rest)) >= words_left:
        return rest.strip(), title
    return name, None


def _with_comma(name: str) -> str:
    words = name.split()
    if "," in name or len(words) < 2:
        return name
    # French lists mark the whole family name with capitals: DE LA TOUR Jean.
    length = len(list(takewhile(str.isupper, words)))
    if length in (0, len(words)):
        length = next(n for n in range(1, len(words)) if n == len(words) - 1 or _ends_at(words, n))
    return f"{' '.join(words[:length])}, {' '.join(words[length:])}"


def _ends_at(words: list[str], length: int) -> bool:
    """A particle such as "van" never ends a family name: it joins the word after it."""
    return parse_name(f"Given {words[length - 1]} Family").family == "Family"
