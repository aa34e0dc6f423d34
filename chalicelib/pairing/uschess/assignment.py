"""The cheapest way to give each row a column, by the Hungarian method."""

from collections.abc import Sequence


def first_cheapest(costs: Sequence[Sequence[int]]) -> list[int]:
    """Each row's column. Among equal totals, an earlier row gets the earlier column."""
    size = len(costs)
    places = [size ** (size - 1 - row) for row in range(size)]
    scale = size**size
    return _cheapest(
        [
            [cost * scale + column * place for column, cost in enumerate(row)]
            for row, place in zip(costs, places, strict=True)
        ]
    )


def _cheapest(costs: list[list[int]]) -> list[int]:
    size = len(costs)
    prices = [0] * size
    holders: dict[int, int] = {}  # the row that has each column
    for row in range(size):
        # The shortest way from this row to a free column, by moving other rows along.
        distances = {column: costs[row][column] - prices[column] for column in range(size)}
        before: dict[int, int] = {}
        reached = {}
        while (column := min(distances, key=distances.__getitem__)) in holders:
            reached[column] = distances.pop(column)
            moved = costs[holders[column]]
            so_far = reached[column] - moved[column] + prices[column]
            for other, known in distances.items():
                if (distance := so_far + moved[other] - prices[other]) < known:
                    distances[other], before[other] = distance, column
        for passed, distance in reached.items():
            prices[passed] += distance - distances[column]
        while column in before:
            holders[column], column = holders[before[column]], before[column]
        holders[column] = row
    return sorted(holders, key=holders.__getitem__)
