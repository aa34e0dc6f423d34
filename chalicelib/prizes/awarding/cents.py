from collections.abc import Sequence
from fractions import Fraction

from chalicelib.core.exact import over_one_denominator


def in_whole_cents(exact: Sequence[Fraction]) -> list[int]:
    """Spare cents go to the largest remainders, then to the earliest. The total never rises."""
    numerators, unit = over_one_denominator(exact)
    parts = [divmod(each, unit) for each in numerators]
    cents = [whole for whole, _ in parts]
    spare = sum(remainder for _, remainder in parts) // unit
    for index in sorted(range(len(parts)), key=lambda index: -parts[index][1])[:spare]:
        cents[index] += 1
    return cents
