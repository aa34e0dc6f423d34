"""One school, however a list spells it."""

from itertools import starmap

from chalicelib.players.spelling import words_of

_LEFT_OUT = {"the", "of", "school", "sch", "chess", "club", "team"}
_LEVELS = {
    **dict.fromkeys(["elementary", "elem", "es", "primary"], "elementary"),
    **dict.fromkeys(["middle", "ms"], "middle"),
    **dict.fromkeys(["high", "hs"], "high"),
}


def is_same_school(one: str, other: str) -> bool:
    """Alder St is Alder Street Elementary, but that is not Alder Street Middle."""
    (mine, my_level), (theirs, their_level) = _read(one), _read(other)
    if my_level and their_level and my_level != their_level:
        return False
    if "".join(mine) == "".join(theirs):
        return True
    return len(mine) == len(theirs) > 1 and all(
        starmap(_stands_for, zip(mine, theirs, strict=True))
    )


def _read(school: str) -> tuple[list[str], set[str]]:
    words = words_of(school)
    named = [word for word in words if word not in _LEFT_OUT and word not in _LEVELS]
    return named or words, {_LEVELS[word] for word in words if word in _LEVELS}


def _stands_for(one: str, other: str) -> bool:
    """As St does for Street or Saint, and Ave for Avenue."""
    short, full = sorted([one, other], key=len)
    is_cut = full.startswith(short) or short == full[0] + full[-1]
    return short == full or (full.isalpha() and len(short) <= 4 and is_cut)
