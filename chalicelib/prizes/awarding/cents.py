from collections.abc import Sequence
from fractions import Fraction
from math import lcm


def in_whole_cents(exact: Sequence[Fraction]) -> list[int]:
    """Spare cents go to the largest remainders, then to the earliest. The total never rises."""
    unit = lcm(*(amount.denominator for amount in exact))
    parts = [divmod(amount.numerator * unit // amount.denominator, unit) for amount in exact]
    cents = [whole for whole, _ in parts]
    spare = sum(remainder for _, remainder in parts) // unit
    for index in sorted(range(len(parts)), key=lambda index: -parts[index][1])[:spare]:
        cents[index] += 1
    return cents
