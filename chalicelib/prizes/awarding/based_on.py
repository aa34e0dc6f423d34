"""A fund that is "based on" a number of entries follows the number that came."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from chalicelib.prizes.awarding.cents import in_whole_cents
from chalicelib.prizes.awarding.terms import BasedOn, Contest, Prize, PrizeRules, Terms
from chalicelib.prizes.awarding.wording import say_money, say_score

HALF_IS_OWED_ABOVE = 500_00


def percent_owed(promised: int | None, advertised: int, rules: PrizeRules) -> int:
    """However few come. Under US Chess rules, a smaller promise does not undo the half."""
    usual = 50 if advertised > HALF_IS_OWED_ABOVE else 0
    if promised is None:
        return usual
    return max(promised, usual) if rules is PrizeRules.USCHESS else promised


class Fund:
    def __init__(self, contests: Sequence[Contest], terms: Terms) -> None:
        self._contests = [contest for contest in contests if contest.amounts]
        self._terms = terms
        self._advertised = sum(sum(contest.amounts) for contest in contests)

    def on_offer(self) -> dict[Contest, list[Prize]]:
        """Spare cents stay with their own target. There they go to the earlier lists, so that
        equal prizes are still settled in order."""
        exact: dict[BasedOn | None, list[Fraction]] = defaultdict(list)
        for contest in self._contests:
            exact[contest.based_on] += _scaled(contest, self._scale(contest))
        cents = {based_on: iter(in_whole_cents(each)) for based_on, each in exact.items()}
        return {
            each: [Prize(each, n + 1, next(cents[each.based_on])) for n in range(len(each.amounts))]
            for each in self._contests
        }

    def say_scaling(self, contest: Contest) -> str | None:
        based_on, scale = contest.based_on or self._terms.based_on, self._scale(contest)
        if not based_on or scale == 1:
            return None
        fund = f"The fund for {based_on.of}" if based_on.of else "The fund"
        came = f"{fund} is based on {based_on.target} entries and there are {based_on.entries}"
        if scale > Fraction(based_on.entries, based_on.target):
            came += f", but {self._say_floor(based_on, scale)}"
        return f"{came}, so prizes that are not guaranteed pay {say_score(100 * scale)}%."

    def _say_floor(self, based_on: BasedOn, scale: Fraction) -> str:
        if 100 * scale == based_on.guaranteed_percent:
            return f"{based_on.guaranteed_percent}% was promised"
        large = say_money(HALF_IS_OWED_ABOVE, self._terms.currency)
        return f"a fund over {large} never falls below half"

    def _scale(self, contest: Contest) -> Fraction:
        if not (based_on := contest.based_on or self._terms.based_on):
            return Fraction(1)
        owed = percent_owed(based_on.guaranteed_percent, self._advertised, self._terms.rules)
        scale = max(Fraction(based_on.entries, based_on.target), Fraction(owed, 100))
        return scale if based_on.scale_up else min(scale, Fraction(1))


def _scaled(contest: Contest, scale: Fraction) -> Iterator[Fraction]:
    fixed = contest.amounts[: contest.guaranteed]
    yield from map(Fraction, fixed)
    for amount in contest.amounts[contest.guaranteed :]:
        # Scaling up must not lift a place over the guaranteed one above it.
        yield min(amount * scale, Fraction(fixed[-1])) if fixed else amount * scale
