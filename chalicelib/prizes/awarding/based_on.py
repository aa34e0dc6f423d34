"""A fund that is "based on" a number of entries follows the number that came."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from chalicelib.core.money import Currency
from chalicelib.prizes.awarding.cents import in_whole_cents
from chalicelib.prizes.awarding.terms import BasedOn, Contest, Prize
from chalicelib.prizes.awarding.wording import say_money, say_score

HALF_IS_OWED_ABOVE = 500_00


def scale_of(based_on: BasedOn | None, advertised: int) -> Fraction:
    if not based_on:
        return Fraction(1)
    scale = Fraction(based_on.entries, based_on.target)
    if advertised > HALF_IS_OWED_ABOVE:
        scale = max(scale, Fraction(1, 2))
    return scale if based_on.scale_up else min(scale, Fraction(1))


def prizes_on_offer(contests: Sequence[Contest], scale: Fraction) -> dict[Contest, list[Prize]]:
    """Spare cents go to the earlier lists, so that equal prizes are still settled in order."""
    cents = iter(in_whole_cents([each for contest in contests for each in _scaled(contest, scale)]))
    return {
        contest: [Prize(contest, n, next(cents)) for n in range(1, len(contest.amounts) + 1)]
        for contest in contests
    }


def _scaled(contest: Contest, scale: Fraction) -> Iterator[Fraction]:
    fixed = contest.amounts[: contest.guaranteed]
    yield from map(Fraction, fixed)
    for amount in contest.amounts[contest.guaranteed :]:
        # Scaling up must not lift a place over the guaranteed one above it.
        yield min(amount * scale, Fraction(fixed[-1])) if fixed else amount * scale


def say_scaling(based_on: BasedOn, scale: Fraction, currency: Currency) -> str:
    came = f"The fund is based on {based_on.target} entries and there are {based_on.entries}"
    if scale != Fraction(based_on.entries, based_on.target):
        floor = say_money(HALF_IS_OWED_ABOVE, currency)
        came += f", but a fund over {floor} never falls below half"
    return f"{came}, so prizes that are not guaranteed pay {say_score(100 * scale)}%."
