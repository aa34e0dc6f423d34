"""Due colours and the switches that mend them, each by its rule's number."""

import pytest

from chalicelib.pairing.answer import WarningKind
from tests.support.swiss import boards, card, meetings, position, warned

NATURAL, TRANSPOSED, INTERCHANGED = {(1, 3), (2, 4)}, {(1, 4), (2, 3)}, {(1, 2), (3, 4)}


def group(ratings, histories):
    return position(*map(card, ratings, histories.split()))


@pytest.mark.parametrize(
    ("higher", "lower", "white"),
    [
        pytest.param("WWB", "xxx", 2, id="29E3: the colour played less is due"),
        pytest.param("WBx", "xxx", 1, id="29E3a: with colours level, the last game's is reversed"),
        pytest.param("WxB", "BWB", 2, id="29E4 step 1: out of balance beats in balance"),
        pytest.param("xBWB", "BBWB", 2, id="29E4 step 2: the larger imbalance wins"),
        pytest.param("BBW", "WBB", 2, id="29E4 step 3: last round's colours are reversed"),
        pytest.param("BWWB", "WBWB", 2, id="29E4 step 4: the latest difference is reversed"),
        pytest.param("WBxWB", "WBWxB", 2, id="29E4 step 4: a game against no game is a difference"),
        pytest.param("WB", "WB", 1, id="29E4 step 5: the higher-ranked gets the due colour"),
    ],
)
def test_who_has_white(higher, lower, white):
    assert group([1600, 1500], f"{higher} {lower}").boards[0].white == white


def test_29e5a_a_transposition_for_alternation_may_cost_80_points_and_no_more():
    assert meetings(group([2200, 1900, 1600, 1520], "WB BW WB BW")) == TRANSPOSED
    assert meetings(group([2200, 1900, 1600, 1519], "WB BW WB BW")) == NATURAL


def test_29e5b_a_transposition_for_equalisation_may_cost_200_points_and_no_more():
    assert meetings(group([2300, 2000, 1600, 1400], "W B W B")) == TRANSPOSED
    assert meetings(group([2300, 2000, 1600, 1399], "W B W B")) == NATURAL


def test_29e5c_a_switch_costs_the_smaller_of_its_two_gaps_and_the_board_says_so():
    pairing = group([2200, 2170, 1600, 1100], "WB BW WB BW")
    assert boards(pairing) == [(1, 4), (3, 2)]
    assert [(why.rule, why.say({1: "Ada", 3: "Cy", 4: "Di"})) for why in pairing.boards[0].why] == [
        ("29C", "Both are in the group with 0 points."),
        (
            "29E5a",
            "Ada would have met Cy. A transposition improves the group's colors, "
            "at a cost of 30 rating points.",
        ),
        ("29E3", "Ada is due White, and Di is due Black."),
    ]


def test_29e5d_an_interchange_costs_the_gap_between_the_two_who_change_halves():
    assert meetings(group([2200, 1700, 1620, 1100], "WB BW WB BW")) == INTERCHANGED
    assert meetings(group([2200, 1700, 1619, 1100], "WB BW WB BW")) == NATURAL


def test_29e5e_a_transposition_within_80_beats_a_smaller_interchange():
    assert meetings(group([2200, 1705, 1700, 1625], "W B W B")) == TRANSPOSED


def test_29e5e_past_80_the_smaller_switch_wins():
    assert meetings(group([2200, 1720, 1700, 1600], "W B W B")) == INTERCHANGED
    assert meetings(group([2200, 1850, 1700, 1600], "W B W B")) == TRANSPOSED


def test_29e5f_a_third_colour_running_is_avoided_past_the_limits():
    assert meetings(group([2400, 1900, 1400, 900], "WWBB BBWW WWBB BBWW")) == TRANSPOSED


def test_29e5f_a_score_group_is_not_broken_to_avoid_a_third_colour_running():
    pairing = position(card(1900, "BB", 2), card(1800, "BB", 2), card(1700, "WW"), card(1600, "WW"))
    assert meetings(pairing) == {(1, 2), (3, 4)}
    assert warned(pairing) == [WarningKind.THIRD_COLOUR] * 2


def test_29e5g_a_switch_to_an_unrated_opponent_has_no_limit():
    assert meetings(group([2200, 1800, 1400, None], "WB BW WB BW")) == TRANSPOSED


def test_29e6a_a_clash_that_must_stay_is_not_moved():
    assert meetings(group([1630, 1620, 1610, 1600], "B B B W")) == NATURAL


def test_29e6a_of_the_boards_that_could_be_mended_the_smallest_switch_chooses():
    pairing = group([2400, 2100, 1800, 1500, 1490, 1420], "B W B B W B")
    assert meetings(pairing) == {(1, 5), (2, 4), (3, 6)}


def test_29e6a_an_alternation_clash_is_left_before_an_equalisation_clash():
    assert meetings(group([2400, 2000, 1600, 1450], "BWB xWB BWB xWB")) == TRANSPOSED


def test_29d1b_the_odd_player_meets_a_lower_opponent_for_colours_within_the_limit():
    def with_second(rating):
        return position(card(2000, "WB", 2), card(1900, "WB"), card(rating, "BW"), card(900, "xx"))

    assert (1, 3) in meetings(with_second(1820))
    assert (1, 2) in meetings(with_second(1819))


def test_29d1b_another_player_drops_when_that_mends_the_groups_colours():
    leaders = [card(2000, "WB", 2), card(1900, "WB", 2), card(1850, "BW", 2)]
    assert meetings(position(*leaders, card(1500, "BW"))) == {(1, 3), (2, 4)}


def test_boards_far_apart_in_a_large_group_mend_each_other():
    halves = ["W", *["W"] * 48, "B"], ["W", *["B"] * 48, "B"]
    pairing = group(range(1600, 1500, -1), " ".join(halves[0] + halves[1]))
    assert not any(why.rule == "29E4" for board in pairing.boards for why in board.why)
