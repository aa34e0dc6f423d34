"""The terms of the prizes, as they are announced. No I/O."""

from collections.abc import Iterator

from chalicelib.core.clock import say_date
from chalicelib.core.words import counted
from chalicelib.prizes.awarding.based_on import percent_owed
from chalicelib.prizes.awarding.terms import Method, PrizeRules
from chalicelib.prizes.awarding.wording import METHOD_WORDING, ordinal, say_figure, say_money
from chalicelib.prizes.models import ListKind, PrizeList
from chalicelib.prizes.winners.award_prizes import Settlement


def plan_in_words(settlement: Settlement) -> Iterator[str]:
    plan, currency = settlement.plan, settlement.tournament.currency
    if plan.rules is PrizeRules.USCHESS and plan.lists and not settlement.outcome.fund:
        yield "US Chess rules: one trophy each, by tiebreak."
    elif plan.rules is PrizeRules.USCHESS:
        yield "US Chess rules: one cash prize each, pooled in ties. Trophies go by tiebreak."
    else:
        yield "A player may win on several lists." if plan.cumulative else "One prize each."
    yield from _fund_in_words(settlement)
    for category in plan.categories:
        if category.prize_limit is not None:
            yield f"{category.name} may win at most {say_money(category.prize_limit, currency)}."
    if not plan.withdrawn_eligible:
        yield "Players who withdraw win nothing."


def _fund_in_words(settlement: Settlement) -> Iterator[str]:
    plan, contests = settlement.plan, [contest for _, contest in settlement.contests]
    own = {each.based_on.of: each.based_on.target for each in contests if each.based_on}
    for section, target in own.items():
        yield f"Prizes in {section} are based on {counted(target, 'entry', 'entries')} there."
    if plan.based_on_target:
        entries = counted(plan.based_on_target, "entry", "entries")
        yield (
            f"Any others are based on {entries} in all."
            if own
            else f"The fund is based on {entries}."
        )
    if own or plan.based_on_target:
        advertised = sum(sum(contest.amounts) for contest in contests)
        if owed := percent_owed(plan.guaranteed_percent, advertised, plan.rules):
            yield f"At least {owed}% of each prize is guaranteed."
        if plan.scale_up:
            yield "Prizes rise if more enter."


def list_in_words(settlement: Settlement, prizes: PrizeList) -> Iterator[str]:
    plan = settlement.plan
    yield from _who_competes(settlement, prizes)
    if plan.rules is PrizeRules.LISTS and any(prizes.amounts):
        yield from _ties_for_money(settlement, prizes)
    if prizes.trophies_for_ties:
        yield f"Trophies for all who tie with {ordinal(len(prizes.amounts))}"
    if prizes.medal_score is not None:
        yield _medals(settlement, prizes, say_figure(prizes.medal_score, "points"))
    if prizes.on_top:
        yield "On top of other prizes"
    is_based_on = plan.based_on_target or plan.target_of(prizes.section_id)
    if is_based_on and (places := prizes.guaranteed_places):
        yield "Guaranteed" if places >= len(prizes.amounts) else f"Top {places} guaranteed"


def _who_competes(settlement: Settlement, prizes: PrizeList) -> Iterator[str]:
    if prizes.by_performance:
        yield "By performance rating"
    if prizes.category_id and (day := settlement.plan.category(prizes.category_id).age_on):
        yield f"Age as of {say_date(day)}"
    if prizes.kind is ListKind.UPSET:
        yield "By the rating gap in a game won, with both players rated"
    if prizes.kind is ListKind.SCHOOL:
        yield f"Best {counted(settlement.field.scores_counted(prizes), 'score')} from any section"
    if prizes.minimum_team_size:
        yield f"At least {counted(prizes.minimum_team_size, 'player')}"


def _ties_for_money(settlement: Settlement, prizes: PrizeList) -> Iterator[str]:
    if prizes.method is not Method.PLACE:
        yield METHOD_WORDING[prizes.method]
        if least := prizes.minimum_share:
            yield f"No share under {say_money(least, settlement.tournament.currency)}"
    elif prizes.kind is ListKind.UPSET:
        yield "Ties go by the standings"
    elif settlement.field.has_no_tiebreaks(prizes):
        yield "In the order of the standings"
    else:
        yield METHOD_WORDING[Method.PLACE]


def _medals(settlement: Settlement, prizes: PrizeList, score: str) -> str:
    plan, medals = settlement.plan, f"Medals for {score} or more"
    if not (prizes.on_top or (plan.cumulative and plan.rules is PrizeRules.LISTS)):
        return f"{medals}, for those with no other prize"
    return f"{medals}, for the rest of this list" if prizes.amounts else medals
