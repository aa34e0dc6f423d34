"""School grades, as forms offer them and as rosters write them."""

import re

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
