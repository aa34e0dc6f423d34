"""Where lines of figures fall on a chart, in percent of its width and height."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count, pairwise

_MOST_GAPS = 5

Spot = tuple[str, str]


@dataclass(frozen=True)
class Chart:
    ticks: list[tuple[int, str]]  # figures, and their height
    lines: list[list[tuple[Spot, Spot]]]


def chart_of(lines: Sequence[Sequence[Decimal | int]], *, from_zero: bool) -> Chart | None:
    if not lines or len(lines[0]) < 2:
        return None
    values = [*([0] if from_zero else []), *(figure for line in lines for figure in line)]
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if each * _MOST_GAPS >= max(values) - min(values))
    bottom = math.floor(min(values) / step) * step
    top = max(math.ceil(max(values) / step) * step, bottom + step)

    def height(points: Decimal | int) -> str:
        return f"{100 * (top - points) / (top - bottom):.1f}%"

    def spots(points: Sequence[Decimal | int]) -> list[Spot]:
        return [(f"{100 * n / (len(points) - 1):.1f}%", height(p)) for n, p in enumerate(points)]

    return Chart(
        ticks=[(tick, height(tick)) for tick in range(bottom, top + 1, step)],
        lines=[list(pairwise(spots(line))) for line in lines],
    )
