"""Which section a child belongs in. No I/O."""

import re
from collections.abc import Sequence

from chalicelib.players.grades import GRADES
from chalicelib.players.models import PlayerDetails
from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.models import Section, Tournament

_GRADES_IN_A_NAME = re.compile(r"\b(K|[1-9]|1[0-2]) ?(?:-|–|to) ?([1-9]|1[0-2])\b", re.IGNORECASE)


def suggested_section(tournament: Tournament, player: PlayerDetails) -> Section | None:
    """Of those that are open."""
    sections = [each for each in tournament.sections if not each.closed]
    return sections[0] if len(sections) == 1 else section_by_grade(tournament, sections, player)


def section_by_grade(
    tournament: Tournament, sections: Sequence[Section], player: PlayerDetails
) -> Section | None:
    """The youngest that is for their grade. None where two would do equally well."""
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


def admits_grade(section: Section, grade: str | None) -> bool:
    return not grade or GRADES.index(grade) in _grades_of(section)


def _grades_of(section: Section) -> range:
    """By its limits, or else by a name such as K-3."""
    lowest, highest = section.min_grade, section.max_grade
    if not (lowest or highest) and (named := _GRADES_IN_A_NAME.search(section.name)):
        lowest, highest = None if named[1].upper() == "K" else named[1], named[2]
    return range(GRADES.index(lowest or GRADES[0]), GRADES.index(highest or GRADES[-1]) + 1)
