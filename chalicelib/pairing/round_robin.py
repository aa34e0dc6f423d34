"""Berger tables, for a whole section or for quads."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from chalicelib.core.errors import Conflict
from chalicelib.results.boards import games_on
from chalicelib.results.crosstable import Crosstable, Participant
from chalicelib.tournaments.models import MOST_ROUNDS

Round = list[tuple[int, int]]  # White and Black, numbered from 0


def all_play_all(
    by_rating: Sequence[Participant], *, quads: bool, double: bool, first_board: int = 1
) -> Crosstable:
    sizes = quad_sizes(len(by_rating)) if quads else [len(by_rating)]
    if len(by_rating) < 2:
        raise Conflict("too_few_players", "A table needs at least two players.")
    if (max(sizes) - 1 | 1) * (2 if double else 1) > MOST_ROUNDS:
        raise Conflict("limit_reached", f"That would take more than {MOST_ROUNDS} rounds.")
    players = [replace(each, start=start, games={}) for start, each in enumerate(by_rating, 1)]
    boards = {number: count(first_board) for number in range(1, MOST_ROUNDS + 1)}
    first = 0
    for quad, size in enumerate(sizes, 1):
        rounds = list(berger(size))
        if double:
            rounds += [[(black, white) for white, black in pairs] for pairs in rounds]
        for number, pairs in enumerate(rounds, 1):
            for white, black in pairs:
                sides = games_on(next(boards[number]), first + white + 1, first + black + 1, None)
                for start, game in sides.items():
                    players[start - 1].games[number] = game
        for at in range(first, first + size):
            players[at] = replace(players[at], quad=quad if len(sizes) > 1 else None)
        first += size
    return Crosstable(players, round_robin=True)


def quad_sizes(players: int) -> list[int]:
    """Those left over make one group of five, or groups of three, at the bottom."""
    if players < 6:
        return [players]
    bottom = {0: [], 1: [5], 2: [3, 3], 3: [3]}[players % 4]
    return [4] * ((players - sum(bottom)) // 4) + bottom


def berger(players: int) -> Iterator[Round]:
    """With an odd number, whoever would meet the last seat sits out."""
    last = players - 1 | 1
    for number in range(last):
        top = number * (last + 1) // 2 % last
        others = [((top + step) % last, (top - step) % last) for step in range(1, (last + 1) // 2)]
        against_last = (last, top) if number % 2 else (top, last)
        yield [against_last, *others] if last < players else others
