from collections import Counter
from itertools import combinations

import pytest

from chalicelib.core.errors import Conflict
from chalicelib.pairing.round_robin import all_play_all, berger, quad_sizes
from chalicelib.results.crosstable import Participant


def field(size):
    return [Participant(0, f"Player {number}") for number in range(size)]


def test_six_players_get_the_berger_table():
    rounds = [" ".join(f"{w + 1}-{b + 1}" for w, b in pairs) for pairs in berger(6)]
    assert rounds == ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]


@pytest.mark.parametrize("size", range(2, 14))
def test_everyone_meets_everyone_once_with_colours_shared_evenly(size):
    games = [pair for pairs in berger(size) for pair in pairs]
    assert sorted(map(sorted, games)) == [*map(list, combinations(range(size), 2))]
    whites = Counter(white for white, _ in games)
    assert all(abs(2 * whites[player] - (size - 1)) <= 1 for player in range(size))


def test_a_double_round_robin_gives_each_colour_against_each_opponent():
    games = all_play_all(field(3), quads=False, double=True).players[0].games.values()
    assert len({(game.opponent, game.colour) for game in games}) == len(games) == 4


def test_those_left_over_from_quads_play_at_the_bottom():
    assert [quad_sizes(n) for n in (5, 8, 9, 10, 11)] == [[5], [4, 4], [4, 5], [4, 3, 3], [4, 4, 3]]
    table = all_play_all(field(9), quads=True, double=False)
    assert [player.quad for player in table.players] == [1] * 4 + [2] * 5
    assert {game.opponent for game in table.players[4].games.values()} == {6, 7, 8, 9}


@pytest.mark.parametrize("size", [0, 1, 51])
def test_a_table_that_cannot_be_played_is_refused(size):
    with pytest.raises(Conflict):
        all_play_all(field(size), quads=False, double=False)
