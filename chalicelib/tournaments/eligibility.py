"""Who a section is for. Age counts on the tournament's first day."""

from datetime import date
from functools import lru_cache

from chalicelib.players.criteria import Criteria, Traits
from chalicelib.players.models import PlayerDetails
from chalicelib.tournaments.form.questions import LABELS, asked_by_anyone
from chalicelib.tournaments.models import BuiltIn, Section, Tournament

_IN_ORDER = ("rating", BuiltIn.BIRTH_DATE, BuiltIn.GRADE, BuiltIn.GENDER)
_LIMITS = ("min_rating", "max_rating", "min_age", "max_age", "min_grade", "max_grade")


def criteria_of(section: Section) -> Criteria:
    """To a section, a limit of 0 is no limit."""
    limits = tuple(getattr(section, name) or None for name in _LIMITS)
    return _criteria(limits, section.admits_unrated, section.only_gender)


@lru_cache(maxsize=256)  # a roster asks once for each row
def _criteria(limits: tuple[object, ...], admits_unrated: bool, gender: str | None) -> Criteria:
    return Criteria().but(
        **dict(zip(_LIMITS, limits, strict=True)),
        unrated="admitted" if admits_unrated else "excluded",
        gender=gender,
    )


def rules_of(section: Section) -> dict[str, str]:
    """Each rule in words, by the field that it rests on."""
    rules = criteria_of(section).rules(before_or=",")
    return {field: rules[field] for field in _IN_ORDER if field in rules}


def explained(section: Section) -> str | None:
    rules = rules_of(section)
    return f"For players who are {'; '.join(rules.values())}." if rules else None


def unmet_rules(section: Section, player: PlayerDetails, starts_on: date) -> dict[str, str]:
    """The rules that the player is known to break. One whose answer is missing is not known."""
    traits = Traits.of(player, section.rating_of(player))
    met = criteria_of(section).verdicts(traits, starts_on)
    if not traits.rating and player.is_unverified:
        met["rating"] = None
    if False not in met.values():
        return {}
    return {field: words for field, words in rules_of(section).items() if met[field] is False}


def warnings_for(tournament: Tournament, section: Section) -> list[str]:
    """Rules and prizes that rest on a question which nobody is asked."""
    asked = asked_by_anyone(tournament, section)
    warnings = [
        f"{LABELS[field]} is not asked, so “{words}” cannot be checked."
        for field in BuiltIn
        if field not in asked and (words := rules_of(section).get(field))
    ]
    if (tournament.best_female_prize or section.best_female_prize) and BuiltIn.GENDER not in asked:
        warnings.append("Gender is not asked, so the Best Female prize has little to go on.")
    return warnings


def check_ranges(section: Section, at: str = "") -> None:
    """A limit of 0 counts here, so that a lowest age of 5 and a highest of 0 is refused."""
    criteria_of(section).but(**{name: getattr(section, name) for name in _LIMITS}).check(at)
