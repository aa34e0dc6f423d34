"""School grades, as forms offer them and as rosters write them."""

import re
from datetime import date

from chalicelib.core.models import Value

GRADES = ["Pre-K", "K", *map(str, range(1, 13)), "Adult"]

_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905
)
_SPELLINGS = {
    **dict.fromkeys(["prek", "pk", "prekindergarten", "preschool", "tk", "4k", "k4"], "Pre-K"),
    **dict.fromkeys(["k", "kg", "kinder", "kindergarten", "5k", "k5"], "K"),
    **{word: str(number) for number, word in enumerate(_ORDINALS, 1)},
    "adult": "Adult",
}


def read_grade(typed: str) -> str:
    """A value that does not name exactly one grade is refused: a guess would misplace a child."""
    text = re.sub(r"[_-]?(?:grade|\bgr\b\.?)(?:[_-]| - )?", "", typed.lower()).strip()
    number = re.fullmatch(r"0?([1-9]|1[0-2])(?:[.,]0+|st|nd|rd|th)?", text)
    if grade := number[1] if number else _SPELLINGS.get(re.sub(r"[\s._-]", "", text)):
        return grade
    raise ValueError("Give one grade: Pre-K, K, 1 to 12 or Adult.")


class Schooling(Value):
    """A grade, and a day on which they were in it."""

    grade: str
    on: date

    def grade_on(self, day: date) -> str:
        """Children move up each August."""
        number = GRADES.index(self.grade) + _school_year(day) - _school_year(self.on)
        return self.grade if self.grade == "Adult" else GRADES[min(max(number, 0), len(GRADES) - 1)]

    @property
    def _classes(self) -> set[int]:
        """In summer a list may give the grade that they have left, or the one that they enter."""
        is_summer = self.on.month in (6, 7, 8)
        years = {self.on.year - 1, self.on.year} if is_summer else {_school_year(self.on)}
        return {year - GRADES.index(self.grade) for year in years}


def is_same_class(one: Schooling, other: Schooling) -> bool:
    earlier, later = sorted([one, other], key=lambda each: each.on)
    if "Adult" in (one.grade, other.grade):
        return earlier.grade_on(later.on) == later.grade
    return not one._classes.isdisjoint(other._classes)


def _school_year(day: date) -> int:
    return day.year - (day.month < 8)
