"""Schools, whose players count together whichever sections they play in. No I/O."""

from collections.abc import Iterable, Sequence

from chalicelib.standings.tables import SectionStandings, Standing
from chalicelib.standings.teams import rank_by_best_scores

ALL_SECTIONS = "all sections"  # never a section's id, so a school's id is never a team's


def as_one_section(sections: Sequence[SectionStandings], counted: int) -> SectionStandings:
    """Its teams are the schools. Start numbers are given afresh, since sections repeat them."""
    lines = sorted((p for each in sections for p in each.players), key=lambda p: -p.points)
    players = [line.but(start=start) for start, line in enumerate(each_person(lines), 1)]
    teams = rank_by_best_scores(players, counted, {})
    return SectionStandings(
        section_id=ALL_SECTIONS, name=ALL_SECTIONS, players=players, teams=teams
    )


def each_person(lines: Iterable[Standing]) -> list[Standing]:
    """Of somebody's two entries, the first."""
    first: dict[object, Standing] = {}
    for number, line in enumerate(lines):
        first.setdefault(line.player_id or number, line)
    return list(first.values())
