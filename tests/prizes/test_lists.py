from tests.support.prize_files import outcome_of, paid, prize_file, prizes, settle, why, won

LEVEL = "Ann 4, Bo 4, Cy 4, Di 3"


def test_place_follows_the_tie_break():
    outcome = settle(LEVEL, prizes("Open", 90, 30))
    assert paid(outcome) == {"Ann": 90, "Bo": 30}
    assert why(outcome, "Bo") == (
        "Bo takes 2nd in Open ($30.00) on 4 points, by rank among those on that score."
    )


def test_shared_divides_the_tied_places_equally():
    outcome = settle(LEVEL, prizes("Open", 90, 30, 15, 10, method="shared"))
    assert paid(outcome) == {"Ann": 45, "Bo": 45, "Cy": 45, "Di": 10}
    assert why(outcome, "Cy") == (
        "Ann, Bo and Cy tied on 4 points. They pool 1st in Open ($90.00), 2nd in Open ($30.00) "
        "and 3rd in Open ($15.00), which make $135.00. $135.00 ÷ 3 = $45.00 each."
    )


def test_hort_pays_half_of_the_place_and_half_of_the_mean_with_nothing_past_the_end():
    outcome = settle(LEVEL, prizes("Open", 90, 30, method="hort"))
    assert paid(outcome) == {"Ann": 65, "Bo": 35, "Cy": 20}
    assert "($0.00 + $40.00) ÷ 2 = $20.00" in why(outcome, "Cy")


def test_spare_cents_go_by_rank_when_remainders_are_equal():
    outcome = settle(LEVEL, prizes("Open", 50, method="shared"))
    assert paid(outcome) == {"Ann": 16.67, "Bo": 16.67, "Cy": 16.66}
    assert "$50.00 ÷ 3 = $16.66… each. Rounded down" in why(outcome, "Cy")


def test_spare_cents_go_to_the_largest_remainder_before_rank():
    outcome = settle(LEVEL, prizes("Open", "1.00", "0.03", method="hort"))
    # Exactly 67 1/6, 18 2/3 and 17 1/6 cents.
    assert paid(outcome) == {"Ann": 0.67, "Bo": 0.19, "Cy": 0.17}


def test_a_trophy_is_never_shared():
    outcome = settle(LEVEL, prizes("Open", 60, 0, method="shared"))
    assert [(a.amount, a.trophy) for a in outcome.awards] == [
        (2000, False),
        (2000, True),
        (2000, False),
    ]
    assert won(settle(LEVEL, prizes("Open", 0, method="shared"))) == [("Open", 1, "Ann")]


def test_a_minimum_share_drops_the_lowest_ranked_until_it_is_met():
    outcome = settle(LEVEL, prizes("Open", 50, method="shared", minimum_share=20))
    assert paid(outcome) == {"Ann": 25, "Bo": 25}
    assert "So that no share is under $20.00, it leaves out Cy." in why(outcome, "Ann")
    hort = settle(LEVEL, prizes("Open", 90, method="hort", minimum_share=20))
    assert paid(hort) == {"Ann": 67.5, "Bo": 22.5}


def test_whoever_is_dropped_from_a_tie_still_takes_the_next_place():
    outcome = settle(LEVEL, prizes("Open", 50, 10, 5, method="shared", minimum_share=30))
    assert paid(outcome) == {"Ann": 30, "Bo": 30, "Cy": 5}


def test_a_second_prize_rolls_down_unless_prizes_are_cumulative():
    event = ("Ann 4 U12, Bo 3, Cy 2 U12", prizes("Open", 80), prizes("U12", 20))
    assert paid(settle(*event, cumulative=True)) == {"Ann": 100}
    outcome = settle(*event)
    assert paid(outcome) == {"Ann": 80, "Cy": 20}
    assert why(outcome, "Cy").startswith("U12 rolls down past Ann (wins in Open).")
    assert why(outcome, "Ann").endswith("this is kept in place of $20.00 in U12.")


def test_the_richer_prize_is_settled_first_and_equal_ones_in_list_order():
    standings = "Ann 4 Girls U12, Bo 3 Girls U12"
    girls = prizes("Girls", 25)
    assert won(settle(standings, girls, prizes("U12", 25)))[0] == ("Girls", 1, "Ann")
    assert won(settle(standings, prizes("U12", 25), girls))[0] == ("U12", 1, "Ann")
    assert won(settle(standings, girls, prizes("U12", 26)))[0] == ("Girls", 1, "Bo")


def test_it_is_the_actual_share_that_is_compared_and_the_tie_closes_up():
    outcome = settle(
        "Ann 4 U12, Bo 4, Cy 4, Di 3 U12", prizes("Open", 90, method="shared"), prizes("U12", 40)
    )
    assert paid(outcome) == {"Ann": 40, "Bo": 45, "Cy": 45}


def test_cash_does_not_cost_a_child_a_trophy_that_is_on_top():
    standings, cash = "Ann 4 U12, Bo 3 U12", prizes("Open", 50)
    assert won(settle(standings, cash, prizes("U12", 0)))[1] == ("U12", 1, "Bo")
    assert won(settle(standings, cash, prizes("U12", 0, on_top=True)))[1] == ("U12", 1, "Ann")


def test_an_excluded_player_is_passed_over_with_the_reason():
    data = prize_file(LEVEL, prizes("Open", 60, method="shared"))
    data["players"][0]["excluded"] = "house player"
    outcome = outcome_of(data)
    assert paid(outcome) == {"Bo": 30, "Cy": 30}
    assert why(outcome, "Bo").startswith("Open rolls down past Ann (house player).")


def test_a_prize_that_nobody_can_win_is_unawarded():
    outcome = settle("Ann 4 U12", prizes("Open", 50), prizes("U12", 20), prizes("U8", 0))
    assert [(each.list_id, each.amount, each.why) for each in outcome.unawarded] == [
        ("U12", 2000, "Everyone who could win it has another prize."),
        ("U8", 0, "Nobody is eligible."),
    ]
    assert (outcome.total, outcome.fund) == (5000, 7000)
