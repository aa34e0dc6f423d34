"""Which section a child belongs in. No I/O."""

import re
from collections.abc import Sequence

from chalicelib.players.grades import GRADES
from chalicelib.players.models import PlayerDetails
from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.models import Section, Tournament

_EVERY_GRADE = range(len(GRADES))
_NUMBER = "([1-9]|1[0-2])(?:st|nd|rd|th)?"
_SPAN = re.compile(rf"\b(?:K|{_NUMBER}) ?(?:-|–|to) ?{_NUMBER}\b", re.IGNORECASE)
_ONE_GRADE = re.compile(rf"\bgrade {_NUMBER}\b|\b{_NUMBER} grade\b|^K$|^kinder", re.IGNORECASE)
_NOT_GRADES = re.compile(r"\b(ages?|years?|yrs|quads?|rounds?|boards?)\b", re.IGNORECASE)
_FOR_SOME = re.compile(
    r"\b(girls?|boys?|novices?|beginners?|advanced|reserve|(un|non-?)?rated|blitz|bughouse)\b",
    re.IGNORECASE,
)
_RATING = re.compile(r"(?<!\d)\d{2,3}0(?!\d)")


def suggested_section(tournament: Tournament, player: PlayerDetails) -> Section | None:
    """Of those that are open."""
    sections = [each for each in tournament.sections if not each.closed]
    return sections[0] if len(sections) == 1 else _youngest(tournament, sections, player)


def section_by_grade(
    tournament: Tournament, sections: Sequence[Section], player: PlayerDetails
) -> Section | None:
    """None where the sections do not go by grade at all."""
    has_grades = any(_grades_of(each) != _EVERY_GRADE for each in sections)
    return _youngest(tournament, sections, player) if has_grades else None


def _youngest(
    tournament: Tournament, sections: Sequence[Section], player: PlayerDetails
) -> Section | None:
    """Of those that are for their grade. None where two would do equally well."""
    if not player.grade:
        return None
    fitting = {
        each.id: (grades.stop, len(grades))
        for each in sections
        if GRADES.index(player.grade) in (grades := _grades_of(each))
        and not unmet_rules(each, player, tournament.starts_on)
    }
    best = [each for each, fit in fitting.items() if fit == min(fitting.values())]
    return tournament.section(best[0]) if len(best) == 1 else None


def is_settled_by_grade(section: Section, player: PlayerDetails) -> bool:
    """Not if the section names no grades, or asks something that could not be checked."""
    return not (
        _grades_of(section) == _EVERY_GRADE
        or (section.only_gender and not player.gender)
        or ((section.min_age or section.max_age) and not player.birth_date)
        or (_FOR_SOME.search(section.name) and not section.only_gender)
        or (_RATING.search(section.name) and not (section.min_rating or section.max_rating))
    )


def admits_grade(section: Section, grade: str | None) -> bool:
    return not grade or GRADES.index(grade) in _grades_of(section)


def _grades_of(section: Section) -> range:
    """By its limits, or else by its name."""
    lowest, highest = section.min_grade, section.max_grade
    if not (lowest or highest):
        lowest, highest = _grades_named(section.name)
    return range(GRADES.index(lowest or GRADES[0]), GRADES.index(highest or GRADES[-1]) + 1)


def _grades_named(name: str) -> tuple[str | None, str | None]:
    """Such as K-3 or 4th Grade. A section that begins at K takes Pre-K too."""
    if (span := _SPAN.search(name)) and not _NOT_GRADES.search(name):
        return span[1], span[2]
    if one := _ONE_GRADE.search(name):
        grade = one[1] or one[2]
        return grade, grade or "K"
    return None, None
