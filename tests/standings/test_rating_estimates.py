import pytest

from chalicelib.standings.estimates import fide, uschess
from chalicelib.standings.estimates.games import RatedGame


def games(*typed):
    """Such as W1400."""
    return [RatedGame(int(each[1:]), "LDW".index(each[0])) for each in typed]


def test_us_chess_worked_examples():
    assert uschess.new_rating(1500, games("W1400", "L1550", "D1650"), based_on=6) == 1511
    assert uschess.new_rating(1300, games("W1250", "W1400", "W1500", "D1550"), based_on=45) == 1469


@pytest.mark.parametrize(
    ("wins", "most_meetings", "after"),
    [(2, 1, 1543), (3, 1, 1603), (3, 2, 1561), (4, 2, 1636), (4, 3, 1578)],
)
def test_the_bonus_needs_three_games_and_enough_opponents(wins, most_meetings, after):
    """At 1500, 16.57 games count, so each win against an equal gains 400 / (16.57 + games)."""
    assert uschess.new_rating(1500, games("W1500") * wins, most_meetings=most_meetings) == after


def test_few_earlier_games_move_a_rating_more_and_a_dual_rated_masters_moves_less():
    assert uschess.new_rating(1500, games("W1500"), based_on=9) == 1540
    assert uschess.new_rating(2400, games("W2400")) == 2408
    assert uschess.new_rating(2400, games("W2400"), dual=True) == 2404


def test_a_first_us_chess_rating_is_at_least_100():
    assert uschess.first_rating(games("W800", "W900", "L1000", "D700")) == 950
    assert uschess.first_rating(games("L200", "L300")) == 100


def test_fide_published_checks():
    assert [fide.expected_score(lead) for lead in (0, 3, 4, 100, -100)] == [50, 50, 51, 64, 36]
    assert fide.new_rating(2500, games("W1900") * 10) == 2508  # 0.8 for each capped win


def test_fides_cap_of_400_is_lifted_from_2650_in_standard_chess():
    assert fide.new_rating(2700, games("W1900") * 10) == 2700
    assert fide.new_rating(2700, games("W1900") * 10, standard=False) == 2708


@pytest.mark.parametrize(
    ("rating", "age", "gain"),
    [(1800, 18, 20), (1800, 19, 10), (1800, None, 10), (2300, 15, 10), (2400, 15, 5)],
)
def test_fides_k_goes_by_rating_and_age(rating, age, gain):
    assert fide.new_rating(rating, games(f"W{rating}"), age=age) == rating + gain


def test_fide_rounds_halves_away_from_zero_and_caps_k_times_games():
    assert fide.new_rating(2400, games("D2435")) == 2401
    assert fide.new_rating(2435, games("D2400")) == 2434
    assert fide.new_rating(1600, games("W1600") * 20, age=12) == 1950


def test_a_first_fide_rating_takes_five_games_a_score_and_two_draws_with_1800():
    assert fide.first_rating(games("D1660") * 5) == 1700
    assert fide.first_rating(games("W2400") * 5) == 2200
    too_little = [games("W1660") * 4, games("L2200") * 5, games("D1400") + games("L1400") * 4]
    assert [*map(fide.first_rating, too_little)] == [None] * 3
