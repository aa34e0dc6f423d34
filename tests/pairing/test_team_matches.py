from collections import Counter
from itertools import combinations
from random import Random

from chalicelib.pairing.request import TeamSystem
from chalicelib.results.boards import Outcome
from chalicelib.results.crosstable import TeamMatch
from tests.support.swiss import League


def matches(pairing):
    return ["".join(sorted(match.white + match.black)) for match in pairing.matches]


def test_colours_alternate_down_a_match_and_a_reserve_moves_up():
    pairing = League(4, 2).play(absent=[1, 10, 11])
    assert [(match.white, match.boards) for match in pairing.matches] == [
        ("A", ((2, 7), (8, 3))),
        ("D", ((12, 4), (5, None))),
    ]


def test_in_a_team_swiss_the_winners_meet():
    league = League(4, 2)
    assert [matches(league.play()) for _ in range(2)] == [["AC", "BD"], ["AB", "CD"]]


def test_in_random_team_swisses_no_match_and_no_bye_is_repeated():
    for seed in range(6):
        league, chance = League(9 + seed, 5), Random(seed)
        rounds = [
            league.play(outcome=lambda c=chance: c.choice([*Outcome, None])) for _ in range(5)
        ]
        assert all(len(each.matches) == (9 + seed) // 2 for each in rounds)
        assert not any("already" in warning for each in rounds for warning in each.warnings)
        byes = [each.bye for each in rounds if each.bye]
        assert len(set(byes)) == len(byes) == 5 * (1 - seed % 2)


def test_teams_can_be_kept_apart_and_a_bye_chosen():
    pairing = League(5, 2).play(apart=[("B", "d")], bye="A")
    assert (matches(pairing), pairing.bye) == (["BE", "CD"], "A")


def test_a_team_swiss_that_has_run_out_of_opponents_goes_on_and_says_so():
    league = League(2, 2)
    league.play()
    pairing = league.play()
    assert (matches(pairing), pairing.warnings[-1]) == (["AB"], "B and A have already played.")


def test_in_a_round_robin_each_two_teams_meet_once_with_each_colour_in_two_cycles():
    league = League(5, 10, TeamSystem.ROUND_ROBIN)
    rounds = [league.play() for _ in range(10)]
    met = sorted(match for each in rounds[:5] for match in matches(each))
    assert met == ["".join(both) for both in combinations("ABCDE", 2)]
    assert len({(match.white, match.black) for each in rounds for match in each.matches}) == 20
    assert Counter(team for each in rounds for team in each.idle) == dict.fromkeys("ABCDE", 2)


def test_in_a_round_robin_an_absent_teams_opponent_is_idle():
    pairing = League(4, 3, TeamSystem.ROUND_ROBIN).play(absent=[1, 2, 3])
    assert (matches(pairing), pairing.idle) == (["BC"], ("D",))


def test_a_bye_that_a_file_gave_to_the_team_scores_and_is_not_repeated():
    league = League(3, 3)
    league.play(absent=[7, 8, 9])
    bye = TeamMatch(round=1, scored=2, conceded=0, match_points=2)
    pairing = league.play(unplayed={"C": [bye]})
    assert (matches(pairing), pairing.bye) == (["AC"], "B")
    assert "paired on 2 match points" in pairing.matches[0].why[0]
