"""The players of several sections in one order, with what parts each from the next."""

import heapq
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from chalicelib.prizes.awarding.joint_places import BY_TIE_BREAK, with_joint_places
from chalicelib.prizes.awarding.terms import Placed
from chalicelib.prizes.categories.who_is_in import Candidate
from chalicelib.prizes.winners.competitors import id_of
from chalicelib.results.tiebreak_codes import Tiebreak
from chalicelib.standings.tables import SectionStandings, Standing

_ONE_PLACE = Fraction(1, 10**7)  # so that a whole field's places add up to less than any score


class Runner(NamedTuple):
    placed: Placed
    line: Standing
    section: SectionStandings
    candidate: Candidate


class _Finisher(NamedTuple):
    line: Standing
    section: SectionStandings
    points: Fraction


def runners_in(sections: Sequence[SectionStandings]) -> list[Runner]:
    """Each section keeps its own order, and sections are interleaved by score."""
    merged = list(heapq.merge(*map(_finishers, sections), key=_across_sections))
    ranking = with_joint_places(
        (_placed(each, rank), (each.section.section_id, each.section.quad, each.line.place))
        for rank, each in enumerate(merged, 1)
    )
    return [
        Runner(placed, each.line, each.section, Candidate.placed(each.line))
        for placed, each in zip(ranking, merged, strict=True)
    ]


def _finishers(section: SectionStandings) -> Iterator[_Finisher]:
    """A place with no score is level only with those who share it."""
    nearest = next((line for line in section.players if line.scored), None)
    for line in section.players:
        if line.scored:
            nearest = line
            yield _Finisher(line, section, line.points)
        else:
            points, place = (nearest.points, nearest.place) if nearest else (0, 0)
            yield _Finisher(line, section, points + (place - line.place) * _ONE_PLACE)


def _across_sections(finisher: _Finisher) -> tuple[object, ...]:
    """A direct encounter means nothing between two sections."""
    line, section, points = finisher
    figures = [line.tiebreaks[each] for each in section.tiebreaks if each is not Tiebreak.DE]
    return -points, [-figure for figure in figures], -(line.rating or 0), line.name


def _placed(finisher: _Finisher, rank: int) -> Placed:
    line, section, points = finisher
    steps = [(BY_TIE_BREAK, line.tiebreaks), ("rating", line.rating), ("name", line.name)]
    if section.ranks_are_stated:
        steps = [(f"the places given in {section.name}", line.place)]
    return Placed(id_of(line, section), line.name, rank, points, line.scored, steps=steps)
