"""Names keep their family name apart, since pairing programs want "Last, First"."""

import unicodedata

from chalicelib.core.models import Value

_SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
_PARTICLES = {
    *("van", "von", "der", "den", "ten", "ter", "de", "del", "della", "di", "du"),
    *("da", "das", "dos", "la", "le", "al", "el", "bin", "st."),
}


class PersonName(Value):
    given: str = ""
    family: str
    suffix: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, [self.given, self.family, self.suffix]))

    @property
    def family_first(self) -> str:
        return ", ".join(filter(None, [self.family, self.given, self.suffix]))

    @property
    def folded(self) -> str:
        return fold(str(self))

    @property
    def words(self) -> set[str]:
        return set(map(fold, f"{self.given} {self.family}".replace("-", " ").split()))

    def is_like(self, other: "PersonName") -> bool:
        """Allows for another order, a middle name or a short form, but not for a sibling."""
        shared = self.words & other.words
        mine, theirs = ({word[0] for word in each.words - shared} for each in (self, other))
        return len(shared) > 1 or bool(shared and (mine & theirs or not mine or not theirs))

    @property
    def sort_key(self) -> tuple[str, str]:
        return fold(self.family), fold(self.given)


def fold(text: str) -> str:
    """What is left of a name when case, accents, spaces and punctuation are set aside."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in letters if char.isalnum() or _is_vowel_sign(char)) or text


def _is_vowel_sign(char: str) -> bool:
    # Unlike an accent, such a mark is a letter of the name, as in Devanagari.
    return unicodedata.category(char).startswith("M") and not unicodedata.combining(char)


def parse_name(typed: str) -> PersonName:
    """Reads "Ada Lovelace", "Lovelace, Ada" and "Sammy Davis, Jr." alike."""
    parts = [words for part in typed.split(",") if (words := part.split())]
    if not parts:
        raise ValueError("Enter the player's name.")
    suffix = _take_suffix(parts)
    if len(parts) > 1:
        given = [word for words in parts[1:] for word in words]
        return PersonName(given=" ".join(given), family=" ".join(parts[0]), suffix=suffix)
    words = parts[0]
    split = len(words) - 1
    while split > 1 and words[split - 1].lower() in _PARTICLES:
        split -= 1
    return PersonName(given=" ".join(words[:split]), family=" ".join(words[split:]), suffix=suffix)


def _take_suffix(parts: list[list[str]]) -> str:
    # With only two words, "Ii" is someone's name and not a suffix.
    if sum(map(len, parts)) < 3:
        return ""
    for words in reversed(parts):
        is_first_word = words is parts[0] and len(words) == 1
        if words[-1].lower().rstrip(".") in _SUFFIXES and not is_first_word:
            suffix = words.pop()
            parts[:] = filter(None, parts)
            return suffix
    return ""
