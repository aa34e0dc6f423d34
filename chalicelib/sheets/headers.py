"""What a header may mean, from a bare "Grd" to a form's whole question."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from chalicelib.sheets.columns import header_key, header_words
from chalicelib.sheets.spellings import BY_VALUES, PERHAPS, SURE

_EXPLANATION = re.compile(r"[(\[?:\n]|\s[-–—]\s|[.,]\s")
_NUMBERING = re.compile(r"^Q?[0-9]{1,2}[.):] +")
_FILLERS = {
    *("what", "which", "is", "are", "your", "you", "the", "a", "s", "of", "please", "enter"),
    *("select", "choose", "current", "playing", "play", "in", "will", "be", "do", "does", "to"),
    *("would", "like", "want", "attend", "if", "any", "optional", "required", "known", "have"),
    *("one", "applicable", "player", "players", "student", "child", "participant", "registering"),
    *("for", "preferred", "dein", "deine", "ihr", "ihre", "des", "der", "kindes", "spielers"),
    *("teilnehmers", "votre", "de", "du", "l", "enfant", "joueur", "tu", "su", "del", "jugador"),
    *("alumno", "participante", "je", "uw", "van", "het", "kind", "speler", "deelnemer"),
}
# In brackets after a header, these make it somebody else's, or another kind of rating.
_ANOTHER_THING = {
    *("parent", "guardian", "coach", "teacher", "emergency", "contact", "school", "team", "club"),
    *("rapid", "blitz", "quick", "online", "lichess", "com", "chesskid", "peak"),
}
# Form builders give each a column of its own, as in "Student name - First".
_PARTS = {"first", "last", "surname", "middle", "prefix", "suffix", "initial", "nickname"}
_FEDERATIONS = {"uscf", "us", "fide", "nwsrs"}
_REWORDED = 10_000  # ranks after every exact spelling


class Meaning(NamedTuple):
    field: str
    rank: int  # of two columns that could hold the field, the lower has it
    sure: bool = False  # else the values must bear it out
    ask: bool = False


@cache
def _meanings_by_key() -> dict[str, list[Meaning]]:
    found: dict[str, dict[str, Meaning]] = {}
    rank = 0
    for table in (SURE, BY_VALUES, PERHAPS):
        for field, spellings in table.items():
            for spelling in spellings:
                rank += 1
                meaning = Meaning(field, rank, sure=table is SURE, ask=table is PERHAPS)
                found.setdefault(spelling.replace(" ", ""), {}).setdefault(field, meaning)
    # "Date of birth" must be found when a question's fillers are gone, its own "of" with them.
    for spelling in (each for spellings in SURE.values() for each in spellings):
        if len(plain := _plain(spelling.split())) > 1:
            found.setdefault("".join(plain), found[spelling.replace(" ", "")])
    return {key: list(meanings.values()) for key, meanings in found.items()}


@lru_cache(maxsize=1024)
def meanings(header: str) -> list[Meaning]:
    known = _meanings_by_key()
    header = _NUMBERING.sub("", header[:300])
    for spelled in (header.replace("#", " number "), header):
        if found := known.get(header_key(spelled)):
            return found
    question, *explanation = _EXPLANATION.split(header, maxsplit=1)
    aside = header_words("".join(explanation))
    words = header_words(question)
    if _plain(words) == ["name"] and (part := " ".join(aside).removesuffix(" name")) in _PARTS:
        return known.get(part, [])
    named = [word for word in aside if word in _FEDERATIONS]
    attempts = [_plain(words + aside), _plain(words + named), words, _plain(words)]
    found = next(filter(None, (known.get("".join(each)) for each in attempts)), [])
    return [_reworded(meaning, set(aside)) for meaning in found or _in_two_languages(question)]


def _in_two_languages(question: str) -> list[Meaning]:
    """As in "Verein / Club"."""
    halves = [_meanings_by_key().get(header_key(half), []) for half in question.split("/")]
    fields = [{meaning.field for meaning in half} for half in halves]
    return halves[0] if all(each == fields[0] for each in fields) else []


def _plain(words: list[str]) -> list[str]:
    return [word for word in words if word not in _FILLERS]


def _reworded(meaning: Meaning, aside: set[str]) -> Meaning:
    is_about_who_or_how_strong = meaning.field.endswith(("name", "rating"))
    doubt = is_about_who_or_how_strong and len(aside) <= 4 and bool(aside & _ANOTHER_THING)
    # "Rating (USCF or FIDE)" is neither's.
    doubt |= len(aside & {"uscf", "fide", "nwsrs"}) > 1 and meaning.field.endswith("_id")
    return meaning._replace(rank=meaning.rank + _REWORDED, ask=meaning.ask or doubt)
