"""Whether two players are one child. No I/O.

One name is sure when a school, a grade or a birth date bears it out and nothing speaks against
it. Short of that it is a question for a director, unless they plainly differ.
"""

from typing import NamedTuple

from chalicelib.core.words import listed
from chalicelib.players.grades import is_same_class
from chalicelib.players.models import Gender, Player
from chalicelib.players.schools import is_same_school


class Likeness(NamedTuple):
    is_sure: bool
    reason: str
    is_unopposed: bool = False  # one name, and nothing that speaks against it


def likeness(one: Player, other: Player) -> Likeness | None:
    """None if they are two people."""
    if one.is_surely_not(other):
        return None
    if federation := _shared_id(one, other):
        return Likeness(may_share_an_id(one, other), f"The same {federation} ID")
    facts = _facts(one, other)
    agreed = [fact for fact, agrees in facts.items() if agrees]
    differing = {fact for fact, agrees in facts.items() if agrees is False}
    if not one.name_keys.isdisjoint(other.name_keys):
        return _of_namesakes(agreed, differing)
    if differing or not one.is_named_like(other):
        return None
    if "email address" in agreed:
        return Likeness(False, "The same email address, and a similar name")
    return Likeness(
        False, f"The same {agreed[0]}, and a similar name" if agreed else "A similar name"
    )


def may_share_an_id(one: Player, other: Player) -> bool:
    """Aarav's ID is easily typed for his brother Arnav, so a name that is only alike must have
    nothing against it."""
    if not one.name_keys.isdisjoint(other.name_keys):
        return True
    facts = _facts(one, other)
    is_at_odds = any(facts.get(each) is False for each in ("grade", "birth date", "gender"))
    return not is_at_odds and one.is_named_like(other)


def _of_namesakes(agreed: list[str], differing: set[str]) -> Likeness | None:
    if not agreed and ("birth date" in differing or {"school", "grade"} <= differing):
        return None
    if "birth date" in agreed:
        # Children change schools, repeat a year, and are entered by either parent.
        differing = differing - {"school", "grade", "email address"}
    same = listed(["name", *agreed])
    but = f", but another {listed(sorted(differing))}" if differing else ""
    is_borne_out = bool({*agreed} - {"birth year"})
    return Likeness(is_borne_out and not differing, f"The same {same}{but}", not differing)


def _shared_id(one: Player, other: Player) -> str | None:
    if one.uscf_id and one.uscf_id == other.uscf_id:
        return "US Chess"
    return "FIDE" if one.fide_id and one.fide_id == other.fide_id else None


def _facts(one: Player, other: Player) -> dict[str, bool]:
    """For each thing that is known of both, whether it agrees."""
    facts = {}
    if one.email and other.email:
        facts["email address"] = one.email == other.email
    if one.team and other.team:
        facts["school"] = is_same_school(one.team, other.team)
    if one.schooling and other.schooling:
        same_class = is_same_class(one.schooling, other.schooling)
        if not same_class or one.schooling.grade != "Adult":
            facts["grade"] = same_class
    if one.birth_date and other.birth_date:
        shorter, longer = sorted([one.birth_date, other.birth_date], key=len)
        agrees = longer.startswith(shorter)
        facts["birth year" if agrees and len(shorter) == 4 else "birth date"] = agrees
    if {one.gender, other.gender} == {Gender.MALE, Gender.FEMALE}:
        facts["gender"] = False
    if one.nwsrs_id and other.nwsrs_id:
        facts["NWSRS ID"] = one.nwsrs_id[-4:] == other.nwsrs_id[-4:]
    return facts
