"""Who competes for each kind of list."""

from fractions import Fraction

import pytest

from chalicelib.prizes.models import Category
from chalicelib.standings.tables import (
    BoardStanding,
    TeamStanding,
)
from tests.support.prize_standings import section, won


def test_a_list_for_the_tournament_interleaves_its_sections_by_points_then_tie_breaks():
    def bh(figure):
        return {"tiebreaks": {"BH": figure}}

    sections = [
        section("open", ("Ann", 3, bh(5)), ("Bo", 1, bh(9)), tiebreaks=["BH"]),
        section("reserve", ("Cy", 3, bh(6)), ("Di", 2, bh(1)), tiebreaks=["BH"]),
    ]
    [order] = won(sections, {"amounts": [0] * 4}).values()
    assert [name for name, _ in order] == ["Cy", "Ann", "Di", "Bo"]


def test_somebody_with_two_entries_takes_one_place_on_a_list():
    same = {"player_id": "ann"}
    sections = [section("open", ("Ann", 3, same), ("Ann again", 2, same), ("Bo", 1, {}))]
    assert won(sections, {"amounts": [200, 100]}) == {"Overall": [("Ann", "2.00"), ("Bo", "1.00")]}


def test_a_list_is_won_in_each_quad_and_nowhere_before_there_are_results():
    sections = [
        section("open", ("Ann", 3, {}), quad=1),
        section("open", ("Bo", 2, {}), quad=2),
        section("reserve", ("Cy", 0, {})),
    ]
    lists = ({"section_id": each, "amounts": [500]} for each in ("open", "reserve"))
    assert won(sections, *lists) == {
        "Open, Quad 1: Overall": [("Ann", "5.00")],
        "Open, Quad 2: Overall": [("Bo", "5.00")],
        "Reserve: Overall": [(None, "5.00")],
    }


@pytest.mark.parametrize("rules", ["lists", "uschess"])
def test_best_female_can_go_by_performance_rating_and_is_still_one_prize_each(rules):
    def female(performance):
        return {"gender": "Female", "performance": performance}

    players = ("Ann", 4, female(1900)), ("Bea", 3, female(1400)), ("Cleo", 2, female(1600))
    best = {"kind": "best_female", "amounts": [300], "by_performance": True}
    assert won([section("open", *players)], {"amounts": [900]}, best, rules=rules) == {
        "Overall": [("Ann", "9.00")],
        "Best Female Performance": [("Cleo", "3.00")],
    }


def test_a_team_event_has_prizes_for_teams_and_boards_and_no_category_by_hand():
    teams = [
        TeamStanding(place=n, name=name, points=4, game_points=4, tiebreak=0, members=[])
        for n, name in enumerate(["Elm", "Oak"], 1)
    ]
    board = [
        BoardStanding(
            entry_id=name,
            name=name,
            place=n,
            start=n,
            team="Elm",
            points=2,
            games=3,
            percentage=share,
        )
        for n, (name, share) in enumerate([("Bo", Fraction(200, 3)), ("Ann", 50)], 1)
    ]
    sections = [section("open", ("Ann", 3, {}), ("Bo", 2, {}), teams=teams, boards={1: board})]
    assert won(
        sections,
        {"kind": "team", "amounts": [1000], "method": "shared"},
        {"kind": "board", "board": 1, "amounts": [200]},
        {"kind": "category", "category_id": "fair", "amounts": [0]},
        categories=[Category(id="fair", name="Fair play", by_hand=True, entry_ids=["Ann"])],
        team_event=True,
    ) == {
        "Teams": [("Elm", "5.00"), ("Oak", "5.00")],
        "Board 1": [("Bo", "2.00")],
        "Fair play": [(None, "0.00")],
    }
