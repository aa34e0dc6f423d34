"""The small values that every kind of results file has."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from chalicelib.core.fields import tidy_line
from chalicelib.players.models import Title
from chalicelib.results.crosstable import HALF
from chalicelib.sheets.name_cells import unquoted
from chalicelib.sheets.reading import Unreadable

_OLD_TITLES = {
    "G": Title.GM,
    "M": Title.IM,
    "F": Title.FM,
    "C": Title.CM,
    "WG": Title.WGM,
    "WM": Title.WIM,
    "WF": Title.WFM,
    "WC": Title.WCM,
}
_RATING = re.compile(
    r"(?P<whole>[0-9][,.'’ ][0-9]{3}|[0-9]{1,4})(?:[.,](?P<tenth>[0-9])[0-9]?)?"
    r"(?: ?(?:[A-Za-z]{1,4}\.?[0-9]{0,3}|[*?]|/ ?[0-9]{1,3}|\([^()]*\)))?(?: ?-?>.*)?"
)


class Damaged(ValueError):
    """Says what is wrong with a value. `reading` adds where."""


@contextmanager
def reading(where: str) -> Iterator[None]:
    try:
        yield
    except Damaged as fault:
        raise Unreadable(f"{where}: {fault}") from None


def quoted(text: str) -> str:
    return f"“{tidy_line(text)[:40]}”"


def read_name(text: str) -> str:
    name = unquoted(tidy_line(text))[:120].strip()
    if not name.strip(", "):
        raise Damaged("the player has no name.")
    return name


def read_whole(text: str, what: str) -> int | None:
    """Blank and zero are both no answer."""
    if found := re.fullmatch(r"([0-9]{0,5})(?:\.0*)?", text.strip()):
        return int(found[1] or 0) or None
    raise Damaged(f"{quoted(text)} is not {what}.")


def read_rating(text: str) -> int | None:
    """None unless the whole cell is a rating. A mark may follow it, as in 1204P12 or 1204/12."""
    found = _RATING.fullmatch(" ".join(text.split()))
    if not found:
        return None
    return int(re.sub(r"\D", "", found["whole"])) + ((found["tenth"] or "0") >= "5") or None


def read_place(text: str) -> int | None:
    """A shared place is written 3-5, 3=, =3 or T3."""
    found = re.fullmatch(r"[=T-]*([0-9]{1,5})(?:\.0*)?(?:[^0-9,. ].*| +[^0-9 ].*)?", text.strip())
    return (int(found[1]) or None) if found else None


def read_points(text: str) -> Fraction | None:
    """Of 3/5, the rounds are left out. 1/2 is a half."""
    if not (typed := re.sub(r"(?<=[0-9½]) ?/ ?([3-9]|[1-9][0-9])$", "", text.strip())):
        return None
    if half := re.fullmatch(r"([0-9]{0,4}) ?½|(?:([0-9]{1,4}) )?1/2", typed):
        return int(half[1] or half[2] or 0) + HALF
    if re.fullmatch(r"[0-9]{1,4}([.,][0-9]{0,2})?|[.,][0-9]{1,2}", typed):
        return Fraction(typed.replace(",", "."))
    raise Damaged(f"{quoted(text)} is not a number of points, such as 3.5.")


def read_title(text: str) -> Title | None:
    letters = text.strip().upper()
    return Title.__members__.get(letters) or _OLD_TITLES.get(letters)


def read_id(text: str) -> str | None:
    found = re.fullmatch(r"([0-9]{1,11})(?:\.0+)?", text.strip())
    return found[1] if found and int(found[1]) else None


def read_nwsrs_id(text: str) -> str | None:
    found = re.fullmatch("(?:[A-Z0-9]{4}){1,2}", text.strip().upper())
    return found[0] if found else None


def for_windows(text: str) -> bytes:
    """A byte to a letter, which older programs count on, unless a name would lose letters."""
    try:
        return text.encode("cp1252")
    except UnicodeEncodeError:
        return text.encode()
