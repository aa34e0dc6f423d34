from datetime import date

import pytest

from chalicelib.core.errors import Invalid
from chalicelib.players.criteria import Criteria, Traits

START = date(2027, 3, 14)


@pytest.mark.parametrize(
    ("criteria", "inside", "outside"),
    [
        ({"max_age": 11}, {"birth_date": "2015-03-15"}, {"birth_date": "2015-03-14"}),
        ({"min_age": 50}, {"birth_date": "1976"}, {"birth_date": "1978"}),
        ({"max_rating": 1199}, {"rating": 1199}, {"rating": 1200}),
        ({"max_rating": 1199}, {"rating": 100}, {}),
        ({"max_rating": 1199, "unrated": "admitted"}, {}, {"rating": 1200}),
        ({"unrated": "only"}, {}, {"rating": 100}),
        ({"unrated": "excluded"}, {"rating": 100}, {}),
        ({"gender": "Female"}, {"gender": "Female"}, {"gender": "Prefer not to answer"}),
        ({"team": "Elm School"}, {"team": "elm  SCHOOL"}, {"team": "Elm"}),
        ({"min_grade": "K", "max_grade": "3rd"}, {"grade": "K"}, {"grade": "10"}),
        (
            {"max_age": 11, "gender": "Male"},
            {"birth_date": "2020", "gender": "Male"},
            {"birth_date": "2000"},
        ),
    ],
)
def test_each_criterion_draws_its_line(criteria, inside, outside):
    criteria = Criteria(**criteria)
    assert criteria.admits(Traits(**inside), START)
    assert not criteria.admits(Traits(**outside), START)
    assert not criteria.cannot_tell(Traits(**outside), START)


@pytest.mark.parametrize("player", [Traits(), Traits(birth_date="2015")])
def test_a_player_whose_age_is_in_doubt_is_left_out_and_pointed_out(player):
    under_twelve = Criteria(max_age=11)
    assert not under_twelve.admits(player, START)
    assert under_twelve.cannot_tell(player, START)


def test_criteria_are_read_back_in_words():
    criteria = Criteria(gender="Female", max_age=11, max_rating=999, unrated="admitted")
    assert criteria.in_words == "Female, aged 11 or below, rated 999 or below or unrated"
    assert Criteria().in_words == "Everyone"


@pytest.mark.parametrize(
    "criteria",
    [
        {"min_age": 12, "max_age": 11},
        {"min_grade": "10", "max_grade": "9"},
        {"unrated": "only", "max_rating": 900},
    ],
)
def test_criteria_that_nobody_could_meet_are_refused(criteria):
    with pytest.raises(Invalid):
        Criteria(**criteria).check()
