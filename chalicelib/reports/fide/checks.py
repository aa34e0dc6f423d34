"""What FIDE needs of a report. No I/O."""

from collections.abc import Iterator, Sequence

from chalicelib.reports import obstacles
from chalicelib.reports.event import ReportedEvent, ReportedSection
from chalicelib.reports.fide.ranks import has_fide_tiebreaks
from chalicelib.reports.fide.trf26 import as_fide_knows
from chalicelib.reports.obstacles import Obstacle, about, caution
from chalicelib.tournaments.formats import RatingBody

_OFFICIALS = {"chief_arbiter": "chief arbiter", "host_federation": "host federation"}


def check_fide(event: ReportedEvent, sections: Sequence[ReportedSection]) -> Iterator[Obstacle]:
    yield from obstacles.unset(event.officials, "missing_official", _OFFICIALS)
    yield from obstacles.unset(event, "missing_place", {"city": "city"})
    if not has_fide_tiebreaks(event.scoring):
        message = "The standings use US Chess tiebreaks. The file’s ranks use FIDE’s usual ones."
        yield caution("other_tiebreaks", message, "scoring")
    for section in filter(lambda each: each.people, sections):
        yield from obstacles.untimed(section)
        yield from obstacles.missing_ids(section, RatingBody.FIDE)
        rounds = range(1, max(section.table.rounds, 1) + 1)
        if any(number not in section.round_days for number in rounds):
            message = f"{section.name} has rounds with no date. FIDE asks for each round’s."
            yield caution("no_round_dates", message, "details")
        for line in (as_fide_knows(event, section, each) for each in section.people):
            facts = {"federation": line.federation, "birth year": line.birth_date}
            if line.fide_id and (unknown := [name for name in facts if not facts[name]]):
                words = f"The file will have no {' or '.join(unknown)} for them."
                yield about(section, line, "missing_detail", words, blocks=False)
