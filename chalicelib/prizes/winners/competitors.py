"""A competitor is whoever can win a prize: an entry, a line of results without one, or a team.

Only an entry has an id of its own. The others' come from their names, which get corrected, so a
payout or an exclusion keeps how its competitor looked, to know them again.
"""

from functools import cached_property

from chalicelib.core.ids import digest
from chalicelib.players.names import fold, name_key
from chalicelib.prizes.models import LINE, TEAM, ListKind, PrizePlan, SeenAs
from chalicelib.prizes.winners.schools import ALL_SECTIONS, as_one_section
from chalicelib.standings.tables import (
    BoardStanding,
    SectionStandings,
    Standing,
    Standings,
    TeamStanding,
)

Competitor = Standing | BoardStanding | TeamStanding


def id_of(competitor: Competitor, section: SectionStandings) -> str:
    if isinstance(competitor, TeamStanding):
        return TEAM + digest(section.section_id, str(section.quad), competitor.name)[:20]
    seen_as = [section.section_id, competitor.name, str(competitor.rating)]
    return competitor.entry_id or LINE + digest(*seen_as)[:20]


class Competitors:
    """Everyone in the standings as they are now."""

    def __init__(self, standings: Standings, plan: PrizePlan | None = None) -> None:
        self._standings = standings
        self._has_schools = plan and any(each.kind is ListKind.SCHOOL for each in plan.lists)

    def names(self) -> dict[str, str]:
        return {key: _label(*each) for key, each in self._by_id.items()}

    def seen_as(self, competitor_id: str) -> SeenAs | None:
        if competitor_id not in self._by_id:
            return None
        each, section = self._by_id[competitor_id]
        seen = SeenAs(name=each.name, section_id=section.section_id, quad=section.quad)
        if isinstance(each, TeamStanding):
            members = [id_of(p, section) for p in section.players if p.start in each.members]
            return seen.but(is_team=True, members=members)
        return seen.but(start=each.start, rating=each.rating)

    def id_now(self, id_then: str, seen_as: SeenAs | None) -> str:
        """The old id again, if it still stands or if no one competitor is most like them."""
        if not seen_as or id_then in self._by_id:
            return id_then
        scores = {key: self._resemblance(seen_as, *each) for key, each in self._by_id.items()}
        best = max(scores.values(), default=0)
        alike = [key for key, score in scores.items() if score == best]
        return alike[0] if best and len(alike) == 1 else id_then

    @cached_property
    def _by_id(self) -> dict[str, tuple[Standing | TeamStanding, SectionStandings]]:
        sections, counted = self._standings.sections, self._standings.scoring.team_best_scores
        found: dict[str, tuple[Standing | TeamStanding, SectionStandings]] = {
            id_of(each, section): (each, section)
            for section in sections
            for kind in (section.players, section.teams)
            for each in kind
        }
        if self._has_schools:
            whole = as_one_section(sections, counted)
            found |= {id_of(school, whole): (school, whole) for school in whole.teams}
        return found

    def _resemblance(
        self, then: SeenAs, now: Standing | TeamStanding, section: SectionStandings
    ) -> int:
        """Zero for somebody else."""
        if then.is_team != isinstance(now, TeamStanding):
            return 0
        if then.section_id not in (None, section.section_id):
            return 0
        if isinstance(now, TeamStanding):
            return _as_a_team(then, now, section)
        return _as_a_player(then, now)


def _label(competitor: Standing | TeamStanding, section: SectionStandings) -> str:
    if isinstance(competitor, Standing):
        return competitor.name
    return f"{competitor.name} ({'school' if section.section_id == ALL_SECTIONS else 'team'})"


def _as_a_team(then: SeenAs, now: TeamStanding, section: SectionStandings) -> int:
    """The same name however it is spelled, or else most of the same players."""
    name = fold(now.name)
    if fold(then.name) in (name, fold(f"{now.name} ({section.name})")):
        return 2 if then.quad in (None, section.quad) else 0
    members = {id_of(each, section) for each in section.players if fold(each.team or "") == name}
    return int(2 * len(members.intersection(then.members)) > len(then.members))


def _as_a_player(then: SeenAs, now: Standing) -> int:
    """The same name, or else part of it with the same start number and rating."""
    old, new = name_key(then.name), name_key(now.name)
    same = (then.start == now.start) + (then.rating == now.rating)
    if old == new:
        return 2 + same
    return int(same == 2 and not set(old.split()).isdisjoint(new.split()))
