"""A tournament's awards, worked out from its standings whenever they are asked for."""

from dataclasses import dataclass

from chalicelib.core.money import Money
from chalicelib.prizes.awarding.distribute import distribute
from chalicelib.prizes.awarding.terms import BasedOn, Contest, Distribution, Terms
from chalicelib.prizes.models import PrizeList, PrizePlan
from chalicelib.prizes.winners.rankings import Field
from chalicelib.standings.tables import Standings
from chalicelib.tournaments.models import Tournament


@dataclass(frozen=True)
class Settlement:
    tournament: Tournament
    plan: PrizePlan
    standings: Standings
    field: Field
    contests: list[tuple[PrizeList, Contest]]
    outcome: Distribution

    def money(self, minor: int) -> Money:
        return Money(minor=minor, currency=self.tournament.currency)


def award_prizes(tournament: Tournament, plan: PrizePlan, standings: Standings) -> Settlement:
    field = Field(tournament, plan, standings)
    lists = [each for each in plan.lists if each.is_on_offer(tournament)]
    contests = [(prizes, contest) for prizes in lists for contest in field.contests(prizes)]
    terms = Terms(
        currency=tournament.currency,
        rules=plan.rules,
        cumulative=plan.cumulative,
        based_on=_based_on(plan, standings) if field.sections else None,
        limits=_limits(plan, field),
        barred=_barred(plan, field),
    )
    outcome = distribute([contest for _, contest in contests], terms)
    return Settlement(tournament, plan, standings, field, contests, outcome)


def _based_on(plan: PrizePlan, standings: Standings) -> BasedOn | None:
    if not plan.based_on_target:
        return None
    entries = plan.based_on_entries or len(standings.players)
    return BasedOn(plan.based_on_target, entries, plan.scale_up, plan.guaranteed_percent)


def _limits(plan: PrizePlan, field: Field) -> dict[str, int]:
    limits: dict[str, int] = {}
    for category in plan.categories:
        if (most := category.prize_limit) is not None:
            for runner in field.members(category):
                limits[runner.placed.id] = min(most, limits.get(runner.placed.id, most))
    return limits


def _barred(plan: PrizePlan, field: Field) -> dict[str, str]:
    withdrawn = [] if plan.withdrawn_eligible else [r for r in field.runners if r.line.withdrawn]
    excluded = {
        field.competitors.id_now(each.id, each.seen_as): f"excluded: {each.reason}"
        for each in plan.exclusions
    }
    given_up = {r.placed.id: "re-entered" for r in field.runners if r.line.re_entered}
    return {runner.placed.id: "withdrew" for runner in withdrawn} | given_up | excluded
