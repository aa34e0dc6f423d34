from functools import partial

import pytest

from tests.support import prize_files
from tests.support.prize_files import paid, prizes, why, won

settle = partial(prize_files.settle, rules="uschess")


def test_a_score_group_pools_one_prize_for_each_member_across_the_lists():
    outcome = settle(
        "Ann 4, Bo 4 A, Cy 3, Di 3 A", prizes("Open", 120, 40, 10), prizes("A", 60), cumulative=True
    )
    assert paid(outcome) == {"Ann": 90, "Bo": 90, "Cy": 25, "Di": 25}
    assert why(outcome, "Ann") == (
        "Ann and Bo tied on 4 points. They pool 1st in Open ($120.00) and 1st in A ($60.00), "
        "which make $180.00. $180.00 ÷ 2 = $90.00 each."
    )


def test_one_member_brings_only_one_class_prize_to_the_pool():
    outcome = settle(
        "Ann 4 A B, Bo 4, Cy 2 B", prizes("Open", 100), prizes("A", 60), prizes("B", 50)
    )
    assert paid(outcome) == {"Ann": 80, "Bo": 80, "Cy": 50}


def test_nobody_shares_in_money_that_they_could_not_have_won():
    outcome = settle("Ann 4, Bo 4 A, Cy 4 A", prizes("Open", 50, 30), prizes("A", 200))
    assert paid(outcome) == {"Ann": 50, "Bo": 115, "Cy": 115}
    assert "paid separately to Ann" in why(outcome, "Ann")
    assert "what they leave of the pool goes to Bo and Cy" in why(outcome, "Bo")


def test_of_two_equal_prizes_a_subgroup_leaves_the_one_that_the_others_can_win():
    outcome = settle(
        "Ann 4 A B, Bo 4 A C, Cy 4 C", prizes("A", 10), prizes("B", 10), prizes("C", 100)
    )
    assert paid(outcome) == {"Ann": 10, "Bo": 55, "Cy": 55}


def test_on_equal_amounts_a_place_prize_goes_first_and_then_the_higher_class():
    lists = prizes("A", 50), prizes("B", 50), prizes("Open", 50)
    outcome = settle("Ann 4 A B, Bo 3 A B, Cy 2 A B", *lists)
    assert won(outcome) == [("A", 1, "Bo"), ("B", 1, "Cy"), ("Open", 1, "Ann")]


def test_players_with_no_list_in_common_are_not_said_to_tie():
    outcome = settle("Ann 4 A, Bo 4 B", prizes("A", 50), prizes("B", 50))
    assert "Bo" not in why(outcome, "Ann")


def test_trophies_go_separately_by_tie_break_and_one_each():
    outcome = settle("Ann 4 A, Bo 4 A, Cy 3 A", prizes("Open", 80, 0), prizes("A", 0, 0))
    assert paid(outcome) == {"Ann": 40, "Bo": 40}
    trophies = [(a.list_id, a.place, a.player.id) for a in outcome.awards if a.trophy]
    assert trophies == [("Open", 2, "Bo"), ("A", 1, "Ann"), ("A", 2, "Cy")]


def test_the_excess_over_a_limit_goes_to_the_rest_of_the_score_group():
    outcome = settle("Ann 4, Una 4 New, Bo 4, Cy 3", prizes("Open", 100), limits={"New": 10})
    assert paid(outcome) == {"Ann": 45, "Una": 10, "Bo": 45}


def test_with_nobody_else_on_the_score_it_goes_to_the_next_who_can_take_it():
    outcome = settle(
        "Una 5 New, Uri 4 New, Ann 3, Bo 3, Cy 2", prizes("Open", 200, 20), limits={"New": 50}
    )
    assert paid(outcome) == {"Una": 50, "Uri": 50, "Ann": 60, "Bo": 60}
    assert why(outcome, "Ann") == "The limit on Uri frees $120.00, and that ÷ 2 adds $60.00."


def test_the_excess_of_a_class_prize_stays_in_the_class_or_is_unawarded():
    event = partial(settle, limits={"New": 30})
    assert paid(event("Una 4 New B, Ann 4, Bo 1 B", prizes("B", 100))) == {"Una": 30, "Bo": 70}
    [kept_back] = event("Una 4 New B, Ann 4", prizes("B", 100)).unawarded
    assert kept_back.amount == 7000


def test_a_limit_covers_the_lists_on_top_too():
    lists = prizes("Open", 40), prizes("B", 40, on_top=True)
    assert paid(settle("Una 4 New B, Bo 3 B", *lists, limits={"New": 50})) == {"Una": 50, "Bo": 30}


@pytest.mark.parametrize(
    ("amounts", "based_on", "expected"),
    [
        ((800, 200), {"entries": 30}, (600, 150)),
        ((800, 200), {"entries": 4}, (400, 100)),
        ((400, 100), {"entries": 4}, (40, 10)),
        ((800, 200), {"entries": 60}, (800, 200)),
        ((800, 200), {"entries": 60, "scale_up": True}, (1200, 300)),
    ],
)
def test_a_based_on_fund_scales_within_its_bounds(amounts, based_on, expected):
    outcome = settle("Ann 4, Bo 3", prizes("Open", *amounts), based_on={"target": 40, **based_on})
    assert tuple(paid(outcome).values()) == expected


def test_guaranteed_places_do_not_scale_and_are_never_overtaken():
    event = partial(settle, "Ann 4, Bo 3", prizes("Open", 100, 80, guaranteed=1))
    fewer = event(based_on={"target": 40, "entries": 10})
    assert paid(fewer) == {"Ann": 100, "Bo": 20}
    assert "based on 40 entries and there are 10" in why(fewer, "Bo")
    more = event(based_on={"target": 40, "entries": 80, "scale_up": True})
    assert paid(more) == {"Ann": 100, "Bo": 100}
