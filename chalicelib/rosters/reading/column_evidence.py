"""What a column's values say about what it holds."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from chalicelib.players.grades import read_grade
from chalicelib.rosters.reading.cells import is_blank, read_birth_date, respell
from chalicelib.sheets.dates import DateOrder, can_only_be_day_first

_SHAPES = {
    "email": r"[^\s@]+@[^\s@]+\.\w+",
    "uscf_id": r"[0-9]{8}",
    "fide_id": r"[1-9][0-9]{4,9}",
    "nwsrs_id": r"[A-Z]{3}[A-N](?![A-Z]{4}|[0-9]{4})[A-Z0-9]{4}",
    "rating": r"[1-9][0-9]{2}|[12][0-9]{3}|3[0-4][0-9]{2}",
    "phone": r"\+?[0-9(][0-9 ()./-]{6,}",
    "name": r"[^\d@]*[^\W\d][^\d@]*",
    "username": r"[A-Za-z0-9_-]*[A-Za-z][A-Za-z0-9_-]*",
}
# Values that cannot be mistaken for free text.
_TELLING = ("email", "uscf_id", "fide_id", "nwsrs_id", "rating", "birth_date", "gender", "title")


def bears_out(field: str, values: Sequence[str]) -> bool:
    """Whether there are values, and most are what the field holds."""
    filled = [value for value in values if not is_blank(field, value)]
    return 3 * sum(_fits(field, value) for value in filled) >= 2 * len(filled) > 0


def contradicts(field: str, values: Sequence[str]) -> bool:
    """Whether the values are plainly another kind of thing. Mistakes in them are not that."""
    filled = [value for value in values if not is_blank(field, value)]
    may_be_anything = field in ("notes", "section", "status", "team") or field.endswith("username")
    if may_be_anything or any(_fits(field, value) for value in filled):
        return False
    # An id that is a digit short, and a date saved as a count of days, look like FIDE's ids.
    looks_alike = "fide_id" if field in ("uscf_id", "birth_date") else None
    others = [other for other in _TELLING if other != looks_alike]
    return any(bears_out(other, filled) for other in others)


def likely_field(values: Sequence[str]) -> str | None:
    """What to offer for a column whose header says nothing."""
    for field in ("email", "uscf_id", "nwsrs_id", "gender", "title", "rating", "birth_date"):
        if bears_out(field, values):
            return field
    if bears_out("grade", values) and not all(value.isdecimal() for value in values):
        return "grade"
    are_full_names = bears_out("name", values) and all(re.search("[ ,]", each) for each in values)
    return "name" if are_full_names else None


def _fits(field: str, value: str) -> bool:
    with suppress(ValueError):
        value = respell(field, value)
        if shape := _SHAPES.get(field) or _SHAPES.get(field.rpartition("_")[2]):
            return bool(re.fullmatch(shape, value))
        return bool(_READERS.get(field, str)(value))
    return False


def _is_birth_date(value: str) -> bool:
    order = DateOrder.DAY_FIRST if can_only_be_day_first(value) else DateOrder.MONTH_FIRST
    is_likelier_something_else = ":" in value or (len(value) == 5 and value.isdecimal())
    return not is_likelier_something_else and "1900" <= read_birth_date(value, order, 2050) < "2051"


_READERS: dict[str, Callable[[str], object]] = {"grade": read_grade, "birth_date": _is_birth_date}
