"""Names keep their family name apart, since pairing programs want "Last, First"."""

from chalicelib.core.ids import digest
from chalicelib.core.models import Value
from chalicelib.players.spelling import fold as fold
from chalicelib.players.spelling import is_form_of, is_mistyped, words_of

_SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
_PARTICLES = {
    *("van", "von", "der", "den", "ten", "ter", "de", "del", "della", "di", "du"),
    *("da", "das", "dos", "la", "le", "al", "el", "bin", "st"),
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
    def as_typed(self) -> str:
        """So that it is read back with the same parts."""
        return str(self) if parse_name(str(self)) == self else self.family_first

    @property
    def folded(self) -> str:
        return fold(str(self))

    @property
    def key(self) -> str:
        """The same whichever part of the name comes first."""
        return name_key(str(self))

    @property
    def hashed(self) -> str:
        """For what is stored apart from the player."""
        return digest(self.key)[:32]

    @property
    def first_word(self) -> str:
        return next(iter(words_of(self.given)), "")

    @property
    def family_words(self) -> set[str]:
        """Each half of a double name and the whole, without the "van der" that strangers share."""
        return {fold(self.family), *words_of(self.family)} - _PARTICLES or {fold(self.family)}

    @property
    def words(self) -> set[str]:
        return set(words_of(f"{self.given} {self.family}"))

    def is_like(self, other: "PersonName") -> bool:
        """Allows for another order, a middle name, a short form or half of a double name. Given
        and family names must each agree, so siblings and strangers differ."""
        if self.suffix and other.suffix and fold(self.suffix) != fold(other.suffix):
            return False
        if self.folded == other.folded or self.words == other.words:
            return True
        if not (self.given and other.given):
            return self.words <= other.words or other.words <= self.words
        is_reversed = self._is_reversal_of(other) or other._is_reversal_of(self)
        return is_reversed or (self._shares_given(other) and self.shares_family(other))

    def _is_reversal_of(self, other: "PersonName") -> bool:
        return self.first_word in other.family_words and other.first_word in self._later_words

    def _shares_given(self, other: "PersonName") -> bool:
        mine, theirs = (set(words_of(each.given)[1:]) for each in (self, other))
        mine, theirs = mine - other.words - _PARTICLES, theirs - self.words - _PARTICLES
        # Maria Elena and Maria Sofia are sisters.
        if mine and theirs and not any(is_form_of(a, b) for a in mine for b in theirs):
            return False
        return is_form_of(self.first_word, other.first_word)

    def shares_family(self, other: "PersonName") -> bool:
        # Typed without a comma, the first half of a double name is taken for a middle name.
        return bool(
            self.family_words & other._later_words
            or other.family_words & self._later_words
            or is_mistyped(self._last_word, other._last_word)
        )

    @property
    def _last_word(self) -> str:
        return "".join(words_of(self.family)[-1:])

    @property
    def _later_words(self) -> set[str]:
        return self.family_words | set(words_of(self.given)[1:]) - _PARTICLES

    @property
    def sort_key(self) -> tuple[str, str]:
        return fold(self.family), fold(self.given)


def name_key(name: str) -> str:
    return " ".join(sorted(words_of(name)))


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
    while split > 1 and words[split - 1].lower().rstrip(".") in _PARTICLES:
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
