"""Who wins a season's prizes as its leaderboard stands, by the rules that tournaments use."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from pydantic import Field

from chalicelib.clubs.models import Role
from chalicelib.core.models import View
from chalicelib.core.money import Currency, Money
from chalicelib.prizes.awarding.distribute import distribute
from chalicelib.prizes.awarding.joint_places import BY_TIE_BREAK, with_joint_places
from chalicelib.prizes.awarding.terms import (
    Award,
    Contest,
    Distribution,
    Method,
    Placed,
    PrizeRules,
    Terms,
    Unawarded,
)
from chalicelib.prizes.awarding.wording import METHOD_WORDING, say_award, say_left_out
from chalicelib.seasons.board.read_leaderboard import Followed
from chalicelib.seasons.leaderboard import Leaderboard, SeasonStanding
from chalicelib.seasons.models import Season, SeasonPrizeList
from chalicelib.seasons.points.decimals import rounded


class SeasonAward(View):
    place: int
    shared_place: int | None = Field(
        None, description="For winners who share a place, or pool cash."
    )
    player_id: str | None = Field(description="Null for a prize that nobody wins.")
    competitor_id: str | None = Field(description="The same, by its name in a tournament.")
    name: str | None
    points: Decimal | None
    amount: str
    trophy: bool
    in_words: str
    why: list[str]


class SeasonAwards(View):
    id: str
    name: str
    terms: list[str] = Field(description="Who it is for, and how ties are split.")
    measure: str
    has_results: bool
    awards: list[SeasonAward]


class SeasonPrizes(View):
    final: bool = Field(description="Whether the season is closed.")
    explained: bool = Field(
        description="Otherwise `why` is empty: it would show who is in a category."
    )
    currency: Currency | None
    warnings: list[str] = Field(description="For directors only.")
    lists: list[SeasonAwards]
    total: str
    total_in_words: str
    fund: str = Field(description="What is on offer.")


def winners(followed: Followed) -> SeasonPrizes:
    season = followed.season
    currency = season.prize_currency or Currency.USD
    ranking = _ranking(followed.leaderboard)
    contests = [_contest(each, ranking) for each in season.prize_lists]
    outcome = distribute(contests, Terms(currency, season.prize_rules, season.cumulative_prizes))
    # The working names players who did not win, and so may give away a category's members.
    shown = {None, *(category.id for category in followed.categories)}
    explained = followed.has(Role.TD) or all(p.category_id in shown for p in season.prize_lists)
    # So would a list of leaders that changes every week.
    at_the_end = {
        each.id for each in season.categories if season.closed and not each.directors_only
    }
    named = [p for p in season.prize_lists if p.category_id in shown | at_the_end]
    total = Money(minor=outcome.total, currency=currency)
    warnings = [*_warnings(season, followed.leaderboard), *outcome.warnings]
    return SeasonPrizes(
        final=season.closed,
        explained=explained,
        currency=season.prize_currency,
        warnings=warnings if followed.has(Role.TD) else [],
        lists=[
            SeasonAwards.showing(
                each,
                terms=_terms(season, each),
                measure="points",
                has_results=bool(followed.leaderboard.rows) and each in named,
                awards=(
                    _awards(each, outcome, currency, explained)
                    if each in named
                    else _on_offer(each)
                ),
            )
            for each in season.prize_lists
        ],
        total=total.decimal,
        total_in_words=str(total),
        fund=Money(minor=outcome.fund, currency=currency).decimal,
    )


def _terms(season: Season, prizes: SeasonPrizeList) -> list[str]:
    criteria = season.category(prizes.category_id).criteria if prizes.category_id else None
    is_pooled = season.prize_rules is PrizeRules.USCHESS
    method = "US Chess pooling" if is_pooled else METHOD_WORDING[prizes.method]
    if prizes.method is Method.PLACE and not (is_pooled or season.tiebreaks):
        method = METHOD_WORDING[Method.SHARED]
    terms = [criteria and criteria.in_words, method, prizes.on_top and "On top of other prizes"]
    return [term for term in terms if term]


def _ranking(leaderboard: Leaderboard) -> list[tuple[Placed, SeasonStanding]]:
    """Those who share a rank are only listed in some order, so they share a place."""
    rows = [row for row in leaderboard.rows if row.rank]
    placed = with_joint_places(
        (Placed(row.player_id, row.name, n, row.points, steps=[(BY_TIE_BREAK, row.rank)]), row.rank)
        for n, row in enumerate(rows, 1)
    )
    return list(zip(placed, rows, strict=True))


def _warnings(season: Season, leaderboard: Leaderboard) -> Iterator[str]:
    with_prizes = {each.category_id for each in season.prize_lists}
    for category in (each for each in season.categories if each.id in with_prizes):
        if names := [row.name for row in leaderboard.rows if category.id in row.undecided]:
            yield say_left_out(category.name, names)


def _contest(prizes: SeasonPrizeList, ranking: list[tuple[Placed, SeasonStanding]]) -> Contest:
    return Contest(
        id=prizes.id,
        name=prizes.name,
        amounts=[amount.minor for amount in prizes.amounts],
        ranking=[each for each, row in ranking if prizes.category_id in (None, *row.categories)],
        method=prizes.method,
        minimum_share=prizes.minimum_share.minor if prizes.minimum_share else 0,
        is_class=prizes.category_id is not None,
        on_top=prizes.on_top,
    )


def _on_offer(prizes: SeasonPrizeList) -> list[SeasonAward]:
    return [
        SeasonAward(
            place=place,
            player_id=None,
            competitor_id=None,
            name=None,
            points=None,
            amount=prize.decimal,
            trophy=not prize,
            in_words=say_award(prize.minor, not prize, prize.currency),
            why=[],
        )
        for place, prize in enumerate(prizes.amounts, 1)
    ]


def _awards(
    prizes: SeasonPrizeList, outcome: Distribution, currency: Currency, explained: bool
) -> list[SeasonAward]:
    lines: list[tuple[Award | Unawarded, Placed | None, Sequence[str]]]
    lines = [(each, each.player, each.why) for each in outcome.awards]
    lines += [(each, None, [each.why]) for each in outcome.unawarded]
    awards = (
        SeasonAward.showing(
            prize,
            shared_place=prize.shared_place if isinstance(prize, Award) else None,
            player_id=player and player.id,
            competitor_id=player and player.id,
            name=player and player.name,
            points=player and rounded(player.points),
            amount=Money(minor=prize.amount, currency=currency).decimal,
            in_words=say_award(prize.amount, prize.trophy, currency),
            why=why if explained else [],
        )
        for prize, player, why in lines
        if prize.list_id == prizes.id
    )
    return sorted(awards, key=lambda award: award.place)
