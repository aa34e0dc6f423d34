from collections.abc import Iterable
from fractions import Fraction
from math import lcm


def over_one_denominator(fractions: Iterable[Fraction]) -> tuple[list[int], int]:
    """The numerators and that denominator. Whole numbers add and sort many times faster."""
    ratios = [each.as_integer_ratio() for each in fractions]
    common = lcm(*{denominator for _, denominator in ratios})
    return [numerator * common // denominator for numerator, denominator in ratios], common
