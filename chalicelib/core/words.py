from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def say_points(points: Fraction) -> str:
    """To two decimals, which is exact for halves, quarters and whatever can be typed."""
    rounded = round(points, 2)
    return f"{Decimal(rounded.numerator) / rounded.denominator:f}"


def listed(names: Sequence[str]) -> str:
    """Such as "Open, Reserve and Novice"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def say_rounds(rounds: Sequence[int]) -> str:
    return f"round{'s' * (len(rounds) > 1)} {', '.join(map(str, rounds))}"
