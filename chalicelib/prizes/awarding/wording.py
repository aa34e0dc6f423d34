"""The phrases that an award's reasons are made of."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from chalicelib.core.money import Currency, Money
from chalicelib.core.words import listed
from chalicelib.prizes.awarding.terms import Award, Method, Placed, Prize

T = TypeVar("T")

MOST_NAMED = 6
METHOD_WORDING = {
    Method.PLACE: "Ties go by tiebreak",
    Method.SHARED: "Ties share equally",
    Method.HORT: "Ties share by the Hort system",
}


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def say_score(points: Fraction) -> str:
    return f"{round(Decimal(points.numerator) / points.denominator, 2).normalize():f}"


def say_money(amount: int | Fraction, currency: Currency) -> str:
    """An ellipsis stands for a fraction of a cent."""
    whole, rest = divmod(amount.numerator, amount.denominator)
    return _whole_money(whole, currency) + ("…" if rest else "")


@lru_cache(maxsize=4096)
def _whole_money(minor: int, currency: Currency) -> str:
    return str(Money(minor=minor, currency=currency))


def say_award(amount: int, trophy: bool, currency: Currency) -> str:
    if not trophy:
        return say_money(amount, currency)
    return f"{say_money(amount, currency)} and a trophy" if amount else "Trophy"


def say_won(award: Award, currency: Currency) -> str:
    return "Medal" if award.medal else say_award(award.amount, award.trophy, currency)


def say_place(award: Award) -> str:
    """For an award that has one, which a medal does not."""
    return f"Tied {ordinal(n)}" if (n := award.shared_place) else ordinal(award.place)


def say_offer(amounts: Sequence[int], currency: Currency, medal: Fraction | None = None) -> str:
    trophies = amounts.count(0)
    phrases = [say_money(amount, currency) for amount in amounts if amount]
    if trophies:
        phrases.append(f"{trophies} {'trophy' if trophies == 1 else 'trophies'}")
    if medal is not None:
        phrases.append(f"medals for {say_figure(medal, 'points')} or more")
    return say_all(phrases)


def say_all(things: Sequence[T], most: int = MOST_NAMED, say: Callable[[T], str] = str) -> str:
    named = things if len(things) <= most else things[: most - 1]
    phrases = [say(each) for each in named]
    if more := len(things) - len(named):
        phrases.append(f"{more} more")
    return listed(phrases)


def say_left_out(category: str, names: Sequence[str]) -> str:
    return f"{category} leaves out {say_all(names)}, for want of their details."


def say_tie(players: Sequence[Placed], measure: str) -> str:
    names = say_all([player.name for player in players])
    if not all(player.scored for player in players):
        return f"{names} share a place."
    return f"{names} tied on {say_figure(players[0].points, measure)}."


def say_figure(points: Fraction, measure: str) -> str:
    return f"{say_score(points)} {measure.removesuffix('s') if points == 1 else measure}"


def say_merit(player: Placed, measure: str) -> str:
    return f"on {say_figure(player.points, measure)}" if player.scored else "by their place"


def say_what_parts(one: Placed, other: Placed) -> str:
    """The first step in which two players on equal points differ."""
    for (step, mine), (their_step, theirs) in zip(one.steps, other.steps, strict=False):
        if step == their_step and mine != theirs:
            return step
    return "their order in the standings"


def say_prize(prize: Prize, currency: Currency) -> str:
    worth = "a trophy" if prize.is_trophy else say_money(prize.amount, currency)
    return f"{ordinal(prize.place)} in {prize.contest.name} ({worth})"


def say_pot(pot: Sequence[Prize], currency: Currency) -> str:
    prizes = say_all([say_prize(prize, currency) for prize in pot], most=20)
    if len(pot) == 1:
        return f"They share {prizes}."
    return f"They pool {prizes}, which make {say_money(worth_of(pot), currency)}."


def say_division(pot: Sequence[Prize], among: int, currency: Currency) -> str:
    total = worth_of(pot)
    each = say_money(Fraction(total, among), currency)
    return f"{say_money(total, currency)} ÷ {among} = {each}"


def worth_of(prizes: Iterable[Prize]) -> int:
    return sum(prize.amount for prize in prizes)
