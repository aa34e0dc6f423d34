"""Who competes for a team's or a school's prize, and who is too small to. No I/O."""

import heapq
from collections import Counter
from collections.abc import Sequence

from chalicelib.core.words import counted
from chalicelib.players.names import fold
from chalicelib.prizes.awarding.joint_places import BY_TIE_BREAK
from chalicelib.prizes.awarding.terms import Placed
from chalicelib.prizes.awarding.wording import say_all, say_score
from chalicelib.prizes.winners.competitors import id_of
from chalicelib.prizes.winners.schools import each_person
from chalicelib.standings.tables import SectionStandings, TeamStanding


def rank_teams(sections: Sequence[SectionStandings], least: int) -> tuple[list[Placed], str]:
    """With a sentence on the teams that have fewer than `least` players, if there are any."""
    each_section = (_teams_in(each, named=len(sections) > 1) for each in sections)
    merged = heapq.merge(
        *each_section, key=lambda each: (-each[0].points, -each[0].game_points, -each[0].tiebreak)
    )
    ranking: list[Placed] = []
    small = []
    for _, placed, size in merged:
        if size < least:
            small.append(placed.name)
        else:
            ranking.append(placed._replace(rank=len(ranking) + 1))
    left_out = f"A team needs {counted(least, 'player')}, which leaves out {say_all(small)}."
    return ranking, left_out if small else ""


def _teams_in(section: SectionStandings, *, named: bool) -> list[tuple[TeamStanding, Placed, int]]:
    sizes = Counter(fold(line.team or "") for line in each_person(section.players))
    lines = {line.start: line for line in section.players}

    def placed(team: TeamStanding) -> Placed:
        scorers = [lines[start] for start in team.members if start in lines and not team.matches]
        scores = say_all(scorers, say=lambda line: f"{line.name} ({say_score(line.points)})")
        return Placed(
            id_of(team, section),
            f"{team.name} ({section.name})" if named else team.name,
            team.place,
            team.points,
            steps=[(BY_TIE_BREAK, (team.game_points, team.match_points, team.tiebreak))],
            feat=f"It counts {scores}." if scorers else "",
        )

    return [(team, placed(team), sizes[fold(team.name)]) for team in section.teams]
