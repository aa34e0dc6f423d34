"""The way in to each federation's folder. No I/O."""

from chalicelib.core.errors import Conflict, FieldError
from chalicelib.reports.event import Files, ReportedEvent
from chalicelib.reports.fide.checks import check_fide
from chalicelib.reports.fide.trf26 import write_trfs
from chalicelib.reports.lines import sections_for
from chalicelib.reports.nwsrs.ids import check_nwsrs
from chalicelib.reports.nwsrs.sheet import write_sheets
from chalicelib.reports.obstacles import (
    SETUP,
    Obstacle,
    erased_players,
    missing_results,
    repeated_ids,
    unconfirmed_ids,
)
from chalicelib.reports.uschess.checks import check_us_chess
from chalicelib.reports.uschess.format_2c import write_2c
from chalicelib.tournaments.formats import RatingBody

_CHECKS = {
    RatingBody.USCHESS: check_us_chess,
    RatingBody.FIDE: check_fide,
    RatingBody.NWSRS: check_nwsrs,
}
_WRITERS = {
    RatingBody.USCHESS: write_2c,
    RatingBody.FIDE: write_trfs,
    RatingBody.NWSRS: write_sheets,
}
_MOST_SAID, _MOST_LISTED = 5, 100


class ReportBlocked(Conflict):
    def __init__(self, blockers: list[Obstacle]) -> None:
        said, more = blockers[:_MOST_SAID], len(blockers) - _MOST_SAID
        rest = [f"There are {more:,} more."] if more > 0 else []
        super().__init__("report_blocked", " ".join([*(each.message for each in said), *rest]))
        self.errors = [FieldError(e.field, e.code, e.message) for e in blockers[:_MOST_LISTED]]


def obstacles_to(event: ReportedEvent, body: RatingBody) -> list[Obstacle]:
    if not (sections := sections_for(event, body)):
        return [Obstacle("not_rated", f"No section is rated by {body.label}.", SETUP, "rated_by")]
    found = [
        *_CHECKS[body](event, sections),
        *repeated_ids(sections, body),
        *missing_results(sections),
        *erased_players(event, body),
        *(each for section in sections for each in unconfirmed_ids(event, section, body)),
    ]
    return list(dict.fromkeys(found))  # a section's quads have its faults in common


def write_report(event: ReportedEvent, body: RatingBody) -> Files:
    if blockers := [each for each in obstacles_to(event, body) if each.blocks]:
        raise ReportBlocked(blockers)
    return _WRITERS[body](event, [each for each in sections_for(event, body) if each.table.players])
