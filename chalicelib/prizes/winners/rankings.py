"""From standings to contests: who competes for each prize list, and in what order."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from chalicelib.players.models import Gender
from chalicelib.prizes.awarding.terms import BasedOn, Contest, Placed, Steps
from chalicelib.prizes.categories.who_is_in import WhoIsIn
from chalicelib.prizes.models import Category, ListKind, PrizeList, PrizePlan
from chalicelib.prizes.titles import title_of
from chalicelib.prizes.winners.competitors import Competitors, id_of
from chalicelib.prizes.winners.runners import Runner, runners_in
from chalicelib.prizes.winners.schools import as_one_section
from chalicelib.prizes.winners.team_rankings import rank_teams
from chalicelib.prizes.winners.upset_ranking import by_biggest_upset
from chalicelib.standings.tables import SectionStandings, Standings
from chalicelib.tournaments.models import Tournament

Scope = Callable[[SectionStandings], bool]


class _Ranking(NamedTuple):
    placed: list[Placed]
    measure: str = "points"
    remark: str = ""


class Field:
    """Everyone in the sections that have results."""

    def __init__(self, tournament: Tournament, plan: PrizePlan, standings: Standings) -> None:
        self._tournament = tournament
        self._plan = plan
        self._standings = standings
        self._team_event = standings.scoring.team_event
        self._members: dict[str, list[Runner]] = {}
        self.competitors = Competitors(standings, plan)
        self._quads = [(each.section_id, each.quad) for each in standings.sections]
        self.sections = [each for each in standings.sections if _has_results(each)]

    @cached_property
    def runners(self) -> list[Runner]:
        return runners_in(self.sections)

    def who_is_in(self, category: Category) -> WhoIsIn:
        return WhoIsIn(category, self._tournament.starts_on, self._team_event)

    def members(self, category: Category) -> list[Runner]:
        if category.id not in self._members:
            includes = self.who_is_in(category).includes
            self._members[category.id] = [each for each in self.runners if includes(each.candidate)]
        return self._members[category.id]

    def has_results(self, prizes: PrizeList, contest: Contest) -> bool:
        quads = (each.quad for each in self.sections if each.section_id == prizes.section_id)
        if not prizes.section_id:
            return bool(self.sections)
        return contest.id in (_contest_id(prizes, quad) for quad in quads)

    def has_no_tiebreaks(self, prizes: PrizeList) -> bool:
        """Whether there are results, and all of them were ranked without any."""
        sections = [each for each in self.sections if prizes.section_id in (None, each.section_id)]
        return bool(sections) and all(s.ranks_are_stated or not s.tiebreaks for s in sections)

    def in_scope(self, prizes: PrizeList) -> list[Runner]:
        return [r for r in self.runners if prizes.section_id in (None, r.section.section_id)]

    def contests(self, prizes: PrizeList) -> Iterator[Contest]:
        """A list for a section that is split into quads is won once in each."""
        quads = [quad for section_id, quad in self._quads if section_id == prizes.section_id]
        for quad in quads or [None]:
            ranking, measure, remark = self._ranking(prizes, _scope(prizes.section_id, quad))
            yield Contest(
                id=_contest_id(prizes, quad),
                name=title_of(self._tournament, self._plan, prizes, quad),
                amounts=prizes.amounts,
                ranking=ranking,
                method=prizes.method,
                minimum_share=prizes.minimum_share or 0,
                is_class=prizes.kind is not ListKind.GENERAL,
                on_top=prizes.on_top,
                guaranteed=prizes.guaranteed_places or 0,
                measure=measure,
                based_on=self._own_target(prizes.section_id),
                trophies_for_ties=prizes.trophies_for_ties,
                medal_score=prizes.medal_score,
                remark=remark,
            )

    def scores_counted(self, prizes: PrizeList) -> int:
        return prizes.scores_counted or self._standings.scoring.team_best_scores

    def _own_target(self, section_id: str | None) -> BasedOn | None:
        """Until a section has results, its prizes stand as they were advertised."""
        plan = self._plan
        if not (own := plan.target_of(section_id)):
            return None
        parts = self._standings.of_section(own.section_id)
        came = own.entries or sum(len(each.players) for each in parts)
        entries = came if any(map(_has_results, parts)) else own.target
        name = self._tournament.section_name(own.section_id)
        return BasedOn(own.target, entries, plan.scale_up, plan.guaranteed_percent, name)

    def _ranking(self, prizes: PrizeList, covers: Scope) -> _Ranking:
        sections = list(filter(covers, self.sections))
        if prizes.kind is ListKind.SCHOOL and sections:
            sections = [as_one_section(self._standings.sections, self.scores_counted(prizes))]
        if prizes.kind.is_for_teams:
            teams, left_out = rank_teams(sections, prizes.minimum_team_size or 0)
            return _Ranking(teams, "team points", left_out)
        if prizes.kind is ListKind.BOARD:
            return _Ranking(_board(sections, prizes.board or 0), "percent")
        runners = self.runners
        if prizes.kind is ListKind.CATEGORY:
            runners = self.members(self._plan.category(prizes.category_id))
        if prizes.kind is ListKind.BEST_FEMALE:
            runners = [
                each
                for each in runners
                if each.line.gender is Gender.FEMALE or each.line.entry_id in prizes.erased_ids
            ]
        runners = [each for each in runners if covers(each.section)]
        if prizes.by_performance:
            return _Ranking(_by_performance(runners), "performance rating")
        if prizes.kind is ListKind.UPSET:
            return _Ranking(_by_upset(runners), "rating points")
        return _Ranking([each.placed for each in _once_each(runners)])


def _contest_id(prizes: PrizeList, quad: int | None) -> str:
    return f"{prizes.id}-{quad}" if quad else prizes.id


def _has_results(section: SectionStandings) -> bool:
    return section.ranks_are_stated or any(each.points for each in section.players)


def _scope(section_id: str | None, quad: int | None) -> Scope:
    return lambda each: section_id is None or (each.section_id, each.quad) == (section_id, quad)


def _once_each(runners: Iterable[Runner]) -> Iterable[Runner]:
    """Somebody with two entries competes for a list with the better one."""
    best: dict[str, Runner] = {}
    for runner in runners:
        best.setdefault(runner.line.player_id or runner.placed.id, runner)
    return best.values()


def _by_performance(runners: Sequence[Runner]) -> list[Placed]:
    rated = [each for each in runners if each.line.performance is not None]
    rated.sort(key=lambda each: -(each.line.performance or 0))
    return _numbered(
        (each.placed.id, each.placed.name, Fraction(each.line.performance or 0), ())
        for each in _once_each(rated)
    )


def _by_upset(runners: Sequence[Runner]) -> list[Placed]:
    best = _once_each(by_biggest_upset(runners))
    return [each.placed._replace(rank=rank) for rank, each in enumerate(best, 1)]


def _board(sections: Sequence[SectionStandings], board: int) -> list[Placed]:
    each_section = ([(line, each) for line in each.boards.get(board, [])] for each in sections)
    merged = heapq.merge(*each_section, key=lambda pair: (-pair[0].percentage, -pair[0].games))
    return _numbered(
        (id_of(line, its), line.name, line.percentage, [("games played", line.games)])
        for line, its in merged
    )


def _numbered(scores: Iterable[tuple[str, str, Fraction, Steps]]) -> list[Placed]:
    return [
        Placed(key, name, rank, score, steps=steps)
        for rank, (key, name, score, steps) in enumerate(scores, 1)
    ]
