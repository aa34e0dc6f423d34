from decimal import Decimal
from fractions import Fraction


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def say_points(points: Fraction) -> str:
    """To two decimals, which is exact for halves, quarters and whatever can be typed."""
    rounded = round(points, 2)
    return f"{Decimal(rounded.numerator) / rounded.denominator:f}"
