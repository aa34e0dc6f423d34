"""No score is not a score of zero, and a place that is shared stays shared."""

import pytest

from chalicelib.prizes.awarding.wording import say_place
from tests.support.prize_files import outcome_of, paid, prize_file, prizes, why
from tests.support.prizes import add_list, awards, set_rules, winners
from tests.support.results import complete, section_path
from tests.support.seasons import WINNER, Season

NAMES = ["Ada Ash", "Ben Birch", "Cy Cedar", "Di Dale"]


def type_places(event, *places):
    players = [{"player": name, "place": n} for name, n in zip(NAMES, places, strict=True)]
    event.director.post(f"{section_path(event)}/places", {"players": players})


def with_players(event):
    for rating, name in enumerate(NAMES, 1000):
        event.add(name, rating=rating)
    return event


def test_places_with_no_points_are_not_a_tie_under_any_rules(free_event):
    event = with_players(free_event)
    type_places(event, 1, 2, 3, 4)
    add_list(event, "90", "30", method="shared")
    for rules in ("lists", "uschess"):
        set_rules(event, rules=rules)
        found = awards(event)
        assert winners(found) == {"Overall": [("Ada Ash", "90.00"), ("Ben Birch", "30.00")]}
        first = found["lists"][0]["awards"][0]
        assert first["points"] is None
        assert "by their place" in " ".join(first["why"]).lower()
    assert "Its results are final places" in event.director.open(f"{event.path}/boards").text
    assert "Ada Ash 1000 —" in event.director.open(f"{event.path}/standings").text


def test_a_typed_shared_place_stays_shared_in_standings_prizes_and_seasons(world, club):
    event = with_players(club.tournament())
    season = Season(club, base={"table": [10, 8, 6, 5], "ties": "average"}, rules=[WINNER])
    season.link(event)
    type_places(event, 1, 1, 3, 4)
    add_list(event, "90", "30", "10")
    complete(event)
    world.run_background()
    players = event.director.get(f"{event.path}/standings")["sections"][0]["players"]
    assert [each["place"] for each in players] == [1, 1, 3, 4]
    assert [amount for _, amount in winners(awards(event))["Overall"]] == [
        "60.00",
        "60.00",
        "10.00",
    ]
    assert (
        "Tied 1st Ben Birch $60.00 Tied 1st Ada Ash $60.00 3rd Cy"
        in world.guest().open(f"{event.path}/winners").text
    )
    assert "Ben Birch Tied 1st in Overall" in club.owner.open(f"{event.path}/payouts").text
    assert season.points() == {"Ada Ash": "11", "Ben Birch": "11", "Cy Cedar": "6", "Di Dale": "5"}

    club.owner.post(f"{season.path}/prize-lists", {"name": "Year", "amounts": ["100", "50"]})
    [won] = club.owner.get(f"{season.path}/prizes")["lists"]
    assert [(each["shared_place"], each["amount"]) for each in won["awards"]] == [(1, "75.00")] * 2
    assert "No tiebreak parts them." in won["awards"][0]["why"]


def sharing_first(*lists):
    data = prize_file("Ann 3, Bo 3, Cy 3", *lists)
    data["players"][1]["rank"] = 1
    return outcome_of(data)


@pytest.mark.parametrize(
    ("method", "amounts"),
    [("place", [60, 60, None]), ("shared", [40, 40, 40]), ("hort", [50, 50, 20])],
)
def test_those_who_share_a_place_have_the_same_under_every_method(method, amounts):
    money = paid(sharing_first(prizes("Open", 90, 30, method=method)))
    assert [money.get(name) for name in ("Ann", "Bo", "Cy")] == amounts


def test_a_trophy_for_a_shared_place_asks_the_director_to_break_the_tie():
    outcome = sharing_first(prizes("Open", 0))
    assert "tiebreak" not in why(outcome, "Ann")
    [warning] = outcome.warnings
    assert warning.startswith("Ann and Bo share a place, so nothing decides who has the trophy")


def test_a_tie_that_rating_settles_is_not_said_to_go_by_tie_break(free_event):
    event = with_players(free_event)
    players = [{"player": name, "points": 1} for name in NAMES[:2]]
    event.director.post(f"{section_path(event)}/places", {"players": players})
    add_list(event, "90")
    assert awards(event)["lists"][0]["awards"][0]["why"] == [
        "Ben Birch takes 1st in Overall ($90.00) on 1 point, by rating among those on that score."
    ]
    assert awards(event)["lists"][0]["terms"] == ["In the order of the standings"]


def test_those_who_pool_cash_on_one_list_are_tied_for_its_best_place():
    def places(*amounts):
        data = prize_file("Ann 4, Bo 3, Cy 3, Di 2", prizes("Open", *amounts), rules="uschess")
        return [say_place(each) for each in outcome_of(data).awards]

    assert places(90, 60) == ["1st", "Tied 2nd", "Tied 2nd"]
    assert places(90, 60, 30, 10) == ["1st", "Tied 2nd", "Tied 2nd", "4th"]
