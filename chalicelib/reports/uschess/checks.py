"""What US Chess needs of a report. No I/O."""

import re
from collections.abc import Iterator, Sequence

from chalicelib.reports import obstacles
from chalicelib.reports.event import ReportedEvent, ReportedSection
from chalicelib.reports.obstacles import SETUP, Obstacle, about, name_of
from chalicelib.reports.uschess.format_2c import MOST_PLAYERS, MOST_SECTIONS
from chalicelib.tournaments.formats import RatingBody
from chalicelib.verification.concerns import membership_gap

_OFFICIALS = {"uscf_affiliate_id": "affiliate ID", "chief_td_id": "chief TD’s ID"}
_PLACE = {"city": "city", "state": "state", "postal_code": "postal code"}


def check_us_chess(event: ReportedEvent, sections: Sequence[ReportedSection]) -> Iterator[Obstacle]:
    yield from obstacles.unset(event.officials, "missing_official", _OFFICIALS)
    yield from obstacles.unset(event, "missing_place", _PLACE)
    sizes = [len(section.table.players) for section in sections if section.table.players]
    if len(sizes) > MOST_SECTIONS or max(sizes, default=0) > MOST_PLAYERS:
        limit = f"{MOST_SECTIONS} sections or quads, of {MOST_PLAYERS:,} players each"
        yield Obstacle("too_large", f"A US Chess report has room for {limit}.", SETUP)
    for section in filter(lambda each: each.people, sections):
        yield from obstacles.untimed(section)
        if (control := section.time_control) and not control.us_chess_speed:
            message = f"{section.name}: {control} is too fast for US Chess to rate."
            yield Obstacle("too_fast", message, SETUP, "time_control")
        yield from obstacles.missing_ids(section, RatingBody.USCHESS)
        yield from _members(event, section)
        yield from _unmirrored(section)


def _members(event: ReportedEvent, section: ReportedSection) -> Iterator[Obstacle]:
    for line in section.people:
        details = event.details_of(line)
        if line.uscf_id and not re.fullmatch("[0-9]{8}", line.uscf_id):
            words = f"{line.uscf_id} is no US Chess ID, which has 8 digits."
            yield about(section, line, "malformed_id", words)
        elif details and (gap := membership_gap(details, event.ends_on, today=event.ends_on)):
            yield about(section, line, "membership", gap, blocks=False)


def _unmirrored(section: ReportedSection) -> Iterator[Obstacle]:
    """Only an imported file can say such a thing."""
    for line in section.table.players:
        for number, mine in line.games.items():
            other = section.table.by_start.get(mine.opponent or 0)
            if not other or other.start < line.start:
                continue
            theirs = other.game(number)
            rated = [game.was_played and game.rated for game in (mine, theirs)]
            is_one_colour = mine.colour is not None and mine.colour is theirs.colour
            if any(rated) and (not all(rated) or mine.halves + theirs.halves != 2 or is_one_colour):
                message = (
                    f"{section.title}, round {number}: the results or colors of {name_of(line)} "
                    f"and {name_of(other)} do not match."
                )
                yield Obstacle("results_disagree", message, obstacles.results_page(section))
