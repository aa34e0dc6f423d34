"""Comparing words as people type them: in any case, with or without accents, short or in full."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from anyascii import anyascii

if TYPE_CHECKING:
    from nicknames import NickNamer

_BETWEEN_WORDS = re.compile(r"[\s,.\-\u2010-\u2015]+")
_ONE_SLIP = 0.8  # how alike two spellings of five letters are when one letter differs


def words_of(name: str) -> list[str]:
    """The one way to split a name. The words are folded, and in the order that they were typed."""
    return [fold(word) for word in _BETWEEN_WORDS.split(name) if word]


@lru_cache(maxsize=2**14)
def fold(text: str) -> str:
    """What is left of a name when case, accents, spaces and punctuation are set aside."""
    letters = bare(text)
    return letters if letters.isascii() else "".join(map(_as_typed_in_english, letters))


def _as_typed_in_english(letter: str) -> str:
    # Other scripts stay as they are, since different names in them can sound the same.
    return anyascii(letter) if unicodedata.name(letter, "").startswith("LATIN") else letter


def bare(text: str) -> str:
    """Like `fold`, but ø is not o. Stored keys are hashes of this, so it can never change."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in letters if char.isalnum() or _is_vowel_sign(char)) or text


def _is_vowel_sign(char: str) -> bool:
    # Unlike an accent, such a mark is a letter of the name, as in Devanagari.
    return unicodedata.category(char).startswith("M") and not unicodedata.combining(char)


def has_words(typed: str | None, *parts: str | None) -> bool:
    """Whether a search finds something: each word that was typed is in one of its parts."""
    return all(
        any(fold(word) in fold(part) for part in parts if part) for word in (typed or "").split()
    )


def is_mistyped(one: str, other: str) -> bool:
    if not (one.isalpha() and other.isalpha()):
        return False
    swaps = (one[:at] + one[at + 1] + one[at] + one[at + 2 :] for at in range(1, len(one) - 1))
    if len(one) == len(other) > 3 and other in swaps:  # Jhon
        return True
    return SequenceMatcher(None, min(one, other), max(one, other)).ratio() >= _ONE_SLIP


@lru_cache(maxsize=2**14)
def is_form_of(one: str, other: str) -> bool:
    """Whether two folded given names may be one: as an initial, a short form or a slip."""
    short, full = sorted([one, other], key=len)
    if short == full or not full.isalpha():
        return short == full
    rest = iter(full)
    is_shortened = full.startswith(short[:2]) and all(letter in rest for letter in short)
    return is_shortened or is_mistyped(short, full) or short in other_forms(full)


def other_forms(given: str) -> set[str]:
    """Bob for Robert, and Robert for Bob."""
    return _nicknames().nicknames_of(given) | _nicknames().canonicals_of(given)


@cache
def _nicknames() -> "NickNamer":
    from nicknames import NickNamer  # slow to import, and only matching players needs it

    return NickNamer()
