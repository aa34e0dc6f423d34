"""A roster's spellings of each value, turned into those that the entry form takes."""

import re
import unicodedata

from chalicelib.players.models import Gender, Title
from chalicelib.sheets.columns import header_key
from chalicelib.sheets.dates import DateOrder, read_date
from chalicelib.sheets.numbers import has_lost_digits, whole_digits

_FREE_TEXT = {"name", "first_name", "last_name", "team", "notes", "section", "status"}
_NOTHING = {"", "na", "none", "null", "unknown", "tbd", "keine", "aucun", "geen", "ninguno"}
_NO_NUMBER = _NOTHING | {
    *("unrated", "unr", "ur", "new", "nr", "notrated", "norating", "no", "nc", "nnnn", "pending"),
}
# 1234P12, 1234/12 and 1234* are provisional. French lists add a letter for the rating's source,
# and German ones count its events: 1234-45.
_AFTER_A_RATING = re.compile(
    r"\s*(\(?p(rov\w*\.?)?\s*\d{0,2}\)?|/\s*\d{1,2}|-\s*1?\d{1,2}|[*?]|[efn])$", re.IGNORECASE
)
_FILLER = re.compile(r"[\s._–—?-]")
_IN_ANGLES = re.compile(r"(?<![^\s,;])[^<>@]*<([^<>]*)>")
_BESIDE_AN_ADDRESS = re.compile(r"\([^()]*\)|(?<![^\s,;/])(?:\w+:|(?:and|or|&)(?=\s))")
_BEFORE_A_USERNAME = re.compile(r"^.*(?:lichess\.org/@/|chess\.com/member/)|^@", re.IGNORECASE)
_YEAR_ALONE = re.compile(r"(?:00?[./-]00?[./-])?([0-9]{4})(?:[./-]?00[./-]?00)?")


def _spelled(meant: str, spellings: str) -> dict[str, str]:
    return dict.fromkeys([header_key(meant), *spellings.split()], meant)


_GENDERS = {
    **_spelled(Gender.MALE, "m b boy man h homme masculin mannlich masculino hombre jongen"),
    **_spelled(Gender.FEMALE, "f w v girl woman femme feminin weiblich femenino feminino mujer"),
    **_spelled(Gender.FEMALE, "g vrouw meisje"),
    **_spelled(Gender.DECLINED, "prefernottosay declined declinetostate keineangabe"),
}
_TITLES = {
    **{title.lower(): title for title in Title},
    **_spelled(Title.GM, "g gmi"),
    **_spelled(Title.IM, "mi"),
    **_spelled(Title.FM, "mf"),
    **_spelled(Title.WGM, "wg gf"),
    **_spelled(Title.WIM, "wm wi"),
    **_spelled(Title.WFM, "wf ff"),
}


def is_not_applicable(cell: str) -> bool:
    return cell.lower() in ("", "n/a", "#n/a", "n.a.")


def is_blank(field: str, cell: str) -> bool:
    """Whether the cell is one of the ways of saying that there is no such value."""
    if is_not_applicable(cell):
        return True
    if field in _FREE_TEXT:
        return False
    word = _FILLER.sub("", cell.lower())
    if field == "grade":
        return word in _NOTHING
    return word in _NO_NUMBER or not word.strip("0,/")


def respell(field: str, cell: str) -> str:
    """Raises ValueError where the form's own message would not name the cause."""
    if field not in _FREE_TEXT:
        cell = unicodedata.normalize("NFKC", cell)  # digits typed at full width
    if field.endswith("rating"):
        number = _AFTER_A_RATING.sub("", cell[:40])
        if digits := whole_digits(number):
            return digits.lstrip("0")
        raise ValueError("A rating is a whole number, such as 1204.")
    if field in ("uscf_id", "fide_id", "phone"):
        if has_lost_digits(cell):
            raise ValueError("The spreadsheet shortened it. Widen the column and save it again.")
        if field == "phone":
            return re.sub(r"^([0-9]+)\.0$", r"\1", cell)
        return whole_digits(cell.lstrip("# ")) or cell
    if field.endswith("username"):
        return _BEFORE_A_USERNAME.sub("", cell[:200]).rstrip("/")
    if field == "email":
        return next(iter(addresses_in(cell)), cell)
    return {"gender": _gender, "title": _title}.get(field, str)(cell)


def addresses_in(cell: str) -> list[str]:
    """None if anything is left over: the end of "ada. t@example.com" is someone else's address."""
    bare = _BESIDE_AN_ADDRESS.sub(" ", _IN_ANGLES.sub(r" \1 ", cell[:600]))
    pieces = re.findall(r"[^\s,;/]+", bare)
    return pieces if all("@" in piece.strip("@") for piece in pieces) else []


def _gender(cell: str) -> str:
    if gender := _GENDERS.get(header_key(cell)):
        return gender
    raise ValueError("Use Male, Female or Prefer not to answer.")


def _title(cell: str) -> str:
    if title := _TITLES.get(header_key(cell)):
        return title
    raise ValueError(f"The titles are {', '.join(Title)}.")


def read_birth_date(cell: str, order: DateOrder | None, this_year: int) -> str:
    """Pairing programs write a year alone as 1990/00/00."""
    if year := _YEAR_ALONE.fullmatch(whole_digits(cell) or cell):
        return year[1]
    return read_date(cell, order, latest_year=this_year).isoformat()
