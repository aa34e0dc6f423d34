"""Who wins what: with the working for directors, and the winners alone for the public."""

from collections import defaultdict

from pydantic import Field

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.core.models import View
from chalicelib.core.money import Currency
from chalicelib.gateways.context import Context
from chalicelib.prizes.awarding.terms import Award, Contest, Unawarded
from chalicelib.prizes.awarding.wording import say_award, say_score, say_won
from chalicelib.prizes.models import LINE, TEAM, ListKind, PrizeList
from chalicelib.prizes.plan import open_plan, plan_of
from chalicelib.prizes.winners.award_prizes import Settlement, award_prizes
from chalicelib.prizes.winners.terms_in_words import list_in_words, plan_in_words
from chalicelib.prizes.winners.warnings import warnings_about
from chalicelib.standings.current import standings_of
from chalicelib.standings.tables import SectionStandings
from chalicelib.tournaments.access import announced
from chalicelib.tournaments.models import Tournament


class AwardView(View):
    place: int
    shared_place: int | None = Field(
        None, description="For winners who share a place, or pool cash."
    )
    competitor_id: str | None = Field(description="An entry's id, where the winner has one.")
    player_key: str | None = Field(description="Of the winner's card, if they have an entry.")
    name: str | None = Field(description="Null for a prize that nobody has won.")
    team: str | None = Field(None, description="A player's school or team. For directors only.")
    points: str | None = Field(
        description="In the list's measure, to two decimals, if there are any."
    )
    amount: str
    trophy: bool
    medal: bool = Field(
        False, description="A trophy for a score. Its `place` only keeps the order."
    )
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
    tournament = announced(ctx, tournament_id)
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
    outcome, currency = settlement.outcome, settlement.tournament.currency
    lines: dict[str, list[AwardView]] = defaultdict(list)
    prizes: list[Award | Unawarded] = [*outcome.awards, *outcome.unawarded]
    teams = {each.placed.id: each.line.team for each in settlement.field.runners}
    for prize in sorted(prizes, key=lambda each: each.place):
        line = _line(settlement, prize)
        lines[prize.list_id].append(
            line.but(team=teams.get(line.competitor_id or ""))
            if for_directors
            else line.but(why=[], competitor_id=None)
        )
    return AwardsView(
        final=settlement.standings.is_completed,
        stale=settlement.standings.is_stale,
        has_results=bool(settlement.field.sections),
        currency=currency,
        terms=list(plan_in_words(settlement)),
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
        terms=list(list_in_words(settlement, prizes)),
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
    if prizes.kind.is_for_teams:
        return not (settlement.standings.scoring.team_event or settlement.tournament.show_teams)
    is_for_some = prizes.kind is ListKind.CATEGORY
    return is_for_some and settlement.plan.category(prizes.category_id).directors_only


def _line(settlement: Settlement, prize: Award | Unawarded) -> AwardView:
    winner = prize.player if isinstance(prize, Award) else None
    currency = settlement.tournament.currency
    return AwardView.showing(
        prize,
        shared_place=prize.shared_place if isinstance(prize, Award) else None,
        medal=isinstance(prize, Award) and prize.medal,
        competitor_id=winner and winner.id,
        player_key=winner.id if winner and not winner.id.startswith((LINE, TEAM)) else None,
        name=winner and winner.name,
        team=None,
        points=say_score(winner.points) if winner and winner.scored else None,
        amount=settlement.money(prize.amount).decimal,
        in_words=say_won(prize, currency)
        if isinstance(prize, Award)
        else say_award(prize.amount, prize.trophy, currency),
        why=list(prize.why) if isinstance(prize, Award) else [prize.why],
    )
