"""Who wins what: with the working for directors, and the winners alone for the public."""

from collections import defaultdict
from collections.abc import Iterator

from pydantic import Field

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.core.models import View
from chalicelib.core.money import Currency
from chalicelib.gateways.context import Context
from chalicelib.prizes.awarding.terms import Award, Contest, Method, PrizeRules, Unawarded
from chalicelib.prizes.awarding.wording import METHOD_WORDING, say_award, say_money, say_score
from chalicelib.prizes.models import LINE, TEAM, ListKind, PrizeList, PrizePlan
from chalicelib.prizes.plan import open_plan, plan_of
from chalicelib.prizes.winners.award_prizes import Settlement, award_prizes
from chalicelib.prizes.winners.warnings import warnings_about
from chalicelib.standings.current import standings_of
from chalicelib.standings.tables import SectionStandings
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


class AwardView(View):
    place: int
    shared_place: int | None = Field(None, description="For winners whom nothing parts.")
    competitor_id: str | None = Field(description="An entry's id, where the winner has one.")
    player_key: str | None = Field(description="Of the winner's card, if they have an entry.")
    name: str | None = Field(description="Null for a prize that nobody has won.")
    points: str | None = Field(
        description="In the list's measure, to two decimals, if there are any."
    )
    amount: str
    trophy: bool
    in_words: str
    why: list[str] = Field(description="For directors only.")


class AwardList(View):
    id: str = Field(description="The prize list's. A section's quads all have the same.")
    name: str
    measure: str
    terms: list[str]
    has_results: bool
    awards: list[AwardView]


class AwardsView(View):
    final: bool = Field(description="Whether the tournament is completed.")
    stale: bool = Field(description="Whether the standings must be recalculated first.")
    has_results: bool
    currency: Currency
    terms: list[str] = Field(description="The rules, in words.")
    warnings: list[str]
    lists: list[AwardList]
    total: str = Field(description="What is awarded.")
    fund: str = Field(description="What is on offer.")


def settled(ctx: Context, tournament_id: str) -> Settlement:
    """For one of the tournament's directors and nobody else."""
    tournament, plan = open_plan(ctx, tournament_id)
    return award_prizes(tournament, plan, standings_of(ctx, tournament))


def with_working(settlement: Settlement) -> AwardsView:
    return _view(settlement, for_directors=True)


def public_winners(ctx: Context, tournament_id: str) -> tuple[Tournament, AwardsView]:
    """Until completion there are only the prizes on offer. A changing list of leaders would give
    away more of a gender category than its winners, and so would the working."""
    tournament = get_tournament(ctx.table, tournament_id)
    standings = standings_of(ctx, tournament)
    may_follow = tournament.public_viewing or has_role(ctx, tournament.club_id, Role.MEMBER)
    if not (standings.is_completed and may_follow):
        unplayed = [
            SectionStandings(section_id=each.section_id, quad=each.quad, name=each.name)
            for each in standings.sections
        ]
        standings = standings.but(sections=unplayed, completed_at=None)
    settlement = award_prizes(tournament, plan_of(ctx, tournament), standings)
    return tournament, _view(settlement, for_directors=False)


def _view(settlement: Settlement, *, for_directors: bool) -> AwardsView:
    outcome, plan, currency = settlement.outcome, settlement.plan, settlement.tournament.currency
    lines: dict[str, list[AwardView]] = defaultdict(list)
    prizes: list[Award | Unawarded] = [*outcome.awards, *outcome.unawarded]
    for prize in sorted(prizes, key=lambda each: each.place):
        line = _line(settlement, prize)
        lines[prize.list_id].append(line if for_directors else line.but(why=[], competitor_id=None))
    return AwardsView(
        final=settlement.standings.is_completed,
        stale=settlement.standings.is_stale,
        has_results=bool(settlement.field.sections),
        currency=currency,
        terms=list(_plan_in_words(plan, currency)),
        warnings=warnings_about(settlement) if for_directors else [],
        lists=[
            _list(settlement, source, contest, lines[contest.id], for_directors)
            for source, contest in settlement.contests
        ],
        total=settlement.money(outcome.total).decimal,
        fund=settlement.money(outcome.fund).decimal,
    )


def _list(
    settlement: Settlement,
    prizes: PrizeList,
    contest: Contest,
    lines: list[AwardView],
    for_directors: bool,
) -> AwardList:
    shown = AwardList.showing(
        contest,
        id=prizes.id,
        terms=list(_list_in_words(settlement, prizes)),
        has_results=settlement.field.has_results(prizes, contest),
        awards=lines,
    )
    if for_directors or not _is_private(settlement, prizes):
        return shown
    on_offer = (
        _line(settlement, Unawarded(contest.id, place, amount, not amount, "")).but(why=[])
        for place, amount in enumerate(contest.amounts, 1)
    )
    terms = [*shown.terms, "Winners are not published"]
    return shown.but(terms=terms, has_results=False, awards=list(on_offer))


def _is_private(settlement: Settlement, prizes: PrizeList) -> bool:
    """Naming a winner would say what the director has chosen to keep off public pages."""
    if prizes.kind is ListKind.TEAM:
        return not (settlement.standings.scoring.team_event or settlement.tournament.show_teams)
    is_for_some = prizes.kind is ListKind.CATEGORY
    return is_for_some and settlement.plan.category(prizes.category_id).directors_only


def _line(settlement: Settlement, prize: Award | Unawarded) -> AwardView:
    winner = prize.player if isinstance(prize, Award) else None
    return AwardView.showing(
        prize,
        shared_place=prize.shared_place if isinstance(prize, Award) else None,
        competitor_id=winner and winner.id,
        player_key=winner.id if winner and not winner.id.startswith((LINE, TEAM)) else None,
        name=winner and winner.name,
        points=say_score(winner.points) if winner and winner.scored else None,
        amount=settlement.money(prize.amount).decimal,
        in_words=say_award(prize.amount, prize.trophy, settlement.tournament.currency),
        why=list(prize.why) if isinstance(prize, Award) else [prize.why],
    )


def _plan_in_words(plan: PrizePlan, currency: Currency) -> Iterator[str]:
    if plan.rules is PrizeRules.USCHESS:
        yield "US Chess rules: one cash prize each, pooled in ties. Trophies go by tie-break."
    else:
        yield "A player may win on several lists." if plan.cumulative else "One prize each."
    if plan.based_on_target:
        yield f"The fund is based on {plan.based_on_target} entries."
    for category in plan.categories:
        if category.prize_limit is not None:
            yield f"{category.name} may win at most {say_money(category.prize_limit, currency)}."
    if not plan.withdrawn_eligible:
        yield "Players who withdraw win nothing."


def _list_in_words(settlement: Settlement, prizes: PrizeList) -> Iterator[str]:
    plan, currency = settlement.plan, settlement.tournament.currency
    if prizes.by_performance:
        yield "By performance rating"
    if plan.rules is PrizeRules.LISTS and any(prizes.amounts):
        as_listed = prizes.method is Method.PLACE and settlement.field.has_no_tiebreaks(prizes)
        yield "In the order of the standings" if as_listed else METHOD_WORDING[prizes.method]
        if prizes.minimum_share and prizes.method is not Method.PLACE:
            yield f"No share under {say_money(prizes.minimum_share, currency)}"
    if prizes.on_top:
        yield "On top of other prizes"
    if plan.based_on_target and (places := prizes.guaranteed_places):
        yield "Guaranteed" if places >= len(prizes.amounts) else f"Top {places} guaranteed"
